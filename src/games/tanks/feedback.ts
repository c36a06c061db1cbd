import type { Feedback } from "../../kit/game.ts";
import { GIFT_NAMES, livesLeft, messages, waveTitle } from "./messages.ts";
import type { TanksEvent, TanksState } from "./rules/index.ts";
import { tablesOf } from "./rules/revisions.ts";
import { bossOf } from "./rules/waves/schedule.ts";

function announce(wave: number, state: TanksState): Feedback {
  // The start has its own sound, and a notice would hide a new player's hint.
  if (wave === 1) return {};
  if (state.mode === "waves" && wave === tablesOf(state).campaign.length + 1)
    return { sound: "win", notice: messages.endless };
  const boss = bossOf(wave);
  return { sound: boss ? "alarm" : "go", notice: waveTitle(wave, boss) };
}

export function feedback(event: TanksEvent, state: TanksState): Feedback {
  switch (event.type) {
    case "destroyed":
      return { sound: "pop" };
    case "dented":
      return { sound: "tick" };
    case "hit":
      return { sound: "crash", notice: livesLeft(event.lives) };
    case "wave":
      return announce(event.wave, state);
    case "warned":
      return { sound: "warn" };
    case "enraged":
      return { sound: "alarm", notice: messages.enraged };
    case "defeated":
      return { sound: "boom" };
    case "collected":
      return { sound: event.gift === "bomb" ? "boom" : "power", notice: GIFT_NAMES[event.gift] };
  }
}
