import { joined, type Message, message, nested, type Phrase } from "../../../engine/message.ts";
import type { Outcome } from "../../../engine/rules.ts";
import type { Ending } from "../../../game/game.ts";
import { MOST_DRAWS } from "../rules/arena/settle.ts";
import { leaderOf, matchPlaces } from "../rules/arena/standings.ts";
import type { Arena, KnockOut } from "../rules/arena/state.ts";
import { closingTick } from "../rules/arena/wall.ts";
import { playersOf, type SnakeConfig } from "../rules/choices.ts";
import { stepMs } from "../rules/pace.ts";
import { seatWithMost } from "../rules/rounds.ts";
import type { SnakeState } from "../rules/state.ts";
import { snakeName } from "./names.ts";

function knockOutLine(state: SnakeState, { seat, cause, by }: KnockOut): Message {
  const name = (one: number): Phrase => nested(snakeName(state, one));
  const isYou = (one: number): boolean => one === 0 && !state.match;
  if (cause === "headOn") {
    const [first, other] = [Math.min(seat, by ?? seat), name(Math.max(seat, by ?? seat))];
    return isYou(first)
      ? message("arena.youHeadOn", { other })
      : message("arena.headOn", { name: name(first), other });
  }
  if (by !== null && isYou(seat)) return message("arena.knockedYouOut", { by: name(by) });
  if (by !== null && isYou(by)) return message("arena.youKnockedOut", { name: name(seat) });
  if (by !== null) return message("arena.knockedOut", { by: name(by), name: name(seat) });
  if (cause === "closing")
    return isYou(seat) ? "arena.youCaught" : message("arena.caught", { name: name(seat) });
  return isYou(seat)
    ? message("snake.youCrashed", { cause })
    : message("snake.otherCrashed", { cause, name: name(seat) });
}

/** Who got whom on one step. A head-on meeting is said once. */
export function knockOutsAt(state: SnakeState, tick: number): Message {
  const falls = state.arena?.fallen.filter((fall) => fall.tick === tick) ?? [];
  const lines = falls.map((fall) => knockOutLine(state, fall));
  return joined(
    [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()],
    "app.sentenceSeparator",
  );
}

export function roundLine(state: SnakeState, winner: number | null): Message {
  return winner === null
    ? "snake.draw"
    : message("arena.tookRound", { name: nested(snakeName(state, winner)) });
}

/** Until the next ring closes. Between rounds the wall's clock has yet to start. */
export function secondsToWall(state: SnakeState, arena: Arena): number {
  const from = Math.max(state.tick, arena.startedAt);
  return Math.max(0, Math.round(((closingTick(state, arena) - from) * stepMs(state)) / 1000));
}

export function arenaVerdict(state: SnakeState, arena: Arena): Message | undefined {
  const places = matchPlaces(state, arena);
  const leader = leaderOf(places);
  if (leader === null && (state.match || places[0] === 1)) return "snake.draw";
  if (state.match) return message("snake.matchWon", { winner: nested(snakeName(state, leader ?? 0)) });
  return state.outcome === "won" ? undefined : message("arena.placed", { place: places[0] ?? 1 });
}

export function arenaEnding(state: SnakeState, { fallen }: Arena): Ending {
  if (state.match?.draws === MOST_DRAWS) return { cause: "arena.fiveDraws" };
  if (state.match) return { cause: message("arena.roundsPlayed", { count: state.match.round }) };
  const fall = fallen.find(({ seat }) => seat === 0);
  return { cause: fall ? knockOutLine(state, fall) : "arena.lastMoving" };
}

/** The key of a person's figure in a match. */
export function winsKey(seat: number): string {
  return `wins${seat}`;
}

export function matchWinner(
  config: SnakeConfig,
  outcome: Outcome,
  figures: Readonly<Record<string, number>> = {},
): Message | undefined {
  if (config.mode !== "arena") return undefined;
  if (outcome === "lost") return "arena.nobodyWon";
  const wins = Array.from({ length: playersOf(config) }, (_, seat) => figures[winsKey(seat)] ?? 0);
  const leader = seatWithMost(wins);
  return leader === null ? "arena.personWon" : message("scores.playerWon", { number: leader + 1 });
}
