import { message, nested } from "../../../engine/message.ts";
import type { Feedback, Sound } from "../../../game/feedback.ts";
import { playersOf } from "../rules/choices.ts";
import { isPuzzle } from "../rules/journey/plan.ts";
import { fruitEarnedStar } from "../rules/stars.ts";
import { type Action, EXTRA_KINDS, type SnakeEvent, type SnakeState } from "../rules/state.ts";
import { knockOutsAt, roundLine } from "./arena-words.ts";
import { seatName } from "./names.ts";

const ACTIONS: Readonly<Record<Action, Feedback>> = {
  takeKey: { sound: "key", spoken: "snake.said.key" },
  unlock: { sound: "gate", spoken: "snake.said.unlocked" },
  push: { sound: "push" },
  unpack: { sound: "unpack", spoken: "snake.said.unpacked" },
  layAgain: { sound: "pop", notice: "snake.said.laidAgain" },
  flow: { sound: "flow" },
  slide: { sound: "slide" },
  bridge: { sound: "bridge" },
  snuffle: { sound: "snuffle" },
  fuse: { sound: "fuse", spoken: "snake.said.lit" },
  blast: { sound: "boom" },
  gap: { sound: "gap" },
  shed: { sound: "shed", spoken: "snake.said.shed" },
  crumble: {},
  pull: { sound: "magnet" },
  crack: { sound: "shell" },
  golden: { sound: "star", spoken: "snake.said.golden" },
  open: { sound: "gate", notice: "snake.said.exitOpen" },
  loseHalo: { sound: "warn", notice: "snake.said.haloGone" },
  hitBoss: { sound: "power", spoken: "snake.said.bossHit" },
  bitten: { sound: "lemon", notice: "snake.said.bitten" },
};

function mealSounds(throughPortal: boolean, seat: number, state: SnakeState): Sound[] {
  const byRival = seat >= playersOf(state.config) && !state.mode.mirrored;
  // A crowd is always eating.
  if (byRival && state.arena) return [];
  const sounds: Sound[] = [byRival ? "rivalEat" : "eat"];
  if (state.mode.mirrored) sounds.push("echo");
  if (throughPortal) sounds.push("portal");
  if (fruitEarnedStar(state)) sounds.push("star");
  return sounds;
}

export function feedback(event: SnakeEvent, state: SnakeState): Feedback {
  const { config } = state;
  const isHuman = (seat: number): boolean => seat < playersOf(config);
  switch (event.type) {
    case "turned":
      return isHuman(event.seat) ? { sound: event.nearMiss ? "nearMiss" : "turn" } : {};
    case "ate":
      return { sound: mealSounds(event.exit !== event.cell, event.seat, state) };
    case "ateExtra":
      if (state.arena && !isHuman(event.seat)) return {};
      return { sound: EXTRA_KINDS[event.extra.twist] };
    case "acted":
      // In real time it would be said on step after step.
      if (event.action === "pull" && state.level && isPuzzle(state.level.number))
        return { ...ACTIONS.pull, spoken: "snake.said.pulled" };
      return ACTIONS[event.action];
    case "cut":
      return event.seat === 0 || state.mode.mirrored
        ? { spoken: message("snake.said.cut", { count: event.cells.length }) }
        : {};
    case "crashed":
      return { sound: "crash" };
    case "knockedOut":
      return { sound: isHuman(event.seat) ? "crash" : "knockOut", notice: knockOutsAt(state, event.tick) };
    case "warned":
      // Later rings leave the line to the knock-outs.
      return event.ring === 0
        ? { sound: "siren", notice: "arena.wallWarning" }
        : { sound: "siren", spoken: "arena.wallWarning" };
    case "closed":
      return { sound: "slam" };
    case "won":
      return { sound: "win" };
    case "round":
      if (state.arena)
        return { sound: state.outcome === "won" ? "win" : "cleared", spoken: roundLine(state, event.winner) };
      return {
        notice:
          event.winner === null
            ? "snake.draw"
            : message("snake.roundWon", { winner: nested(seatName(config, event.winner)) }),
      };
  }
}
