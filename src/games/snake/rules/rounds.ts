import { stepMs } from "./pace.ts";
import { layOut } from "./start.ts";
import type { Match, SnakeEvent, SnakeState } from "./state.ts";

const ROUNDS_TO_WIN = 3;
/** The end of a round stays on the board this long, and so does the start of the next. */
const REST_MS = 1200;

function restSteps(state: SnakeState): number {
  return Math.ceil(REST_MS / stepMs(state));
}

/** The one snake that did not crash or, when the board has filled, the longer. */
function winnerOf({ snakes }: SnakeState): 0 | 1 | null {
  const crashed = snakes.some(({ crash }) => crash);
  const [first = 0, second = 0] = snakes.map(({ crash, length }) => (crashed ? Number(!crash) : length));
  if (first === second) return null;
  return first > second ? 0 : 1;
}

export function endRound(state: SnakeState, match: Match): SnakeEvent {
  const winner = winnerOf(state);
  match.round += 1;
  match.rest = 2 * restSteps(state);
  if (winner !== null) {
    match.wins[winner] += 1;
    if (match.wins[winner] === ROUNDS_TO_WIN) state.outcome = winner === 0 ? "won" : "lost";
  }
  return { type: "round", winner };
}

/** A step between rounds. Half way through the rest, the board is laid out anew. */
export function rest(state: SnakeState, match: Match): void {
  match.rest -= 1;
  for (const snake of state.snakes) snake.formerTail = null;
  if (match.rest === restSteps(state)) layOut(state);
}
