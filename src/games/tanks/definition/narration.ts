import { joined, type Message, message } from "../../../engine/message.ts";
import { isIn, type Tank } from "../rules/battle.ts";
import type { TanksState } from "../rules/index.ts";
import type { WavesState } from "../rules/waves/state.ts";

/** In hundredths of the field. */
function placeOf({ width, height }: TanksState, { x, y }: Tank): { across: number; down: number } {
  return { across: Math.round((100 * x) / width), down: Math.round((100 * y) / height) };
}

function whereabouts(state: TanksState): Message[] {
  const enemies = state.enemies.length;
  if (state.tanks.length === 1)
    return [message("tanks.whereabouts", { ...placeOf(state, state.tanks[0]), enemies })];
  const players = state.tanks.map((tank) =>
    isIn(tank)
      ? message("tanks.narration.tank", { number: tank.seat + 1, ...placeOf(state, tank) })
      : message("tanks.narration.out", { number: tank.seat + 1 }),
  );
  return [...players, message("tanks.narration.enemies", { enemies })];
}

function waitingOffers({ tanks }: WavesState): Message[] {
  return tanks.flatMap(({ offer, seat }) => {
    if (!offer) return [];
    const names = joined(offer.map((name) => `tanks.upgrade.${name}.name` as const));
    return tanks.length > 1
      ? message("tanks.narration.offerTo", { number: seat + 1, names })
      : message("tanks.narration.offer", { names });
  });
}

export function narrate(state: TanksState): Message {
  const offers = state.mode === "waves" ? waitingOffers(state) : [];
  return joined(offers.length > 0 ? offers : whereabouts(state), "app.sentenceSeparator");
}
