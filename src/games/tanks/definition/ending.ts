import { type Message, message } from "../../../engine/message.ts";
import type { Ending } from "../../../game/game.ts";
import type { TanksState } from "../rules/index.ts";
import { waveOf } from "../rules/waves/progress.ts";
import type { WavesState } from "../rules/waves/state.ts";
import { ENDLESS_STAGE, firstStageOf, regionsWon } from "./progress.ts";

function causeOfLoss(state: WavesState): Message {
  const wave = waveOf(state);
  if (firstStageOf(state) === ENDLESS_STAGE)
    return message("tanks.result.heldOut", { waves: wave - state.firstWave });
  return message(state.tanks.length > 1 ? "tanks.result.bothOut" : "tanks.lostInWave", { wave });
}

export function ending(state: TanksState): Ending {
  if (state.mode === "original") return { cause: "tanks.lost", place: state.tanks[0] };
  if (state.outcome === "won") return { cause: message("tanks.result.won", { players: state.tanks.length }) };
  const count = regionsWon(state).length;
  return {
    cause: causeOfLoss(state),
    // The shield that follows a hit tells which tank was hit last.
    place: state.tanks.reduce((last, tank) => (tank.shieldedUntil > last.shieldedUntil ? tank : last)),
    triumph: count > 0 ? message("tanks.result.medalsWon", { count }) : undefined,
  };
}
