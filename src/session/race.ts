import { type Message, message, type Phrase } from "../engine/message.ts";
import { playOut } from "../engine/playback.ts";
import type { Run } from "../engine/run.ts";
import { nameInSentence } from "../engine/sender.ts";
import { type ActiveRun, type Ghost, isPuzzle, levelsOf } from "./active-run.ts";

/** How a race has ended. */
export interface RaceResult {
  readonly ghost: Ghost;
  /** Neither, in a draw. */
  readonly winner: "player" | "ghost" | undefined;
  /** What it was won by, such as "20 points". */
  readonly margin: Phrase;
}

/** How far the player is ahead by one measure, and that in words. */
type Lead = readonly [lead: number, margin: Phrase];

/** Most who finish a level have the same score, so the quicker of them wins. */
function leadsInLevel(active: ActiveRun, theirs: Run, onPoints: Lead): Lead[] {
  const { commands, state } = active.run;
  const [finished, theyFinished] = [state.outcome === "won", theirs.state.outcome === "won"];
  if (finished !== theyFinished) return [[finished ? 1 : -1, message("race.byFinishing")]];
  if (!finished) return [onPoints];
  const moves = theirs.commands.length - commands.length;
  const seconds = Math.round((theirs.state.elapsedMs - state.elapsedMs) / 10) / 100;
  return [
    onPoints,
    isPuzzle(active)
      ? [moves, message("race.byMoves", { moves: Math.abs(moves) })]
      : [seconds, message("race.bySeconds", { seconds: Math.abs(seconds) })],
  ];
}

export function raceResultOf(active: ActiveRun): RaceResult | undefined {
  if (active.kind.type !== "race") return undefined;
  const { ghost } = active.kind;
  const points = active.run.state.score - ghost.score;
  const onPoints: Lead = [points, message("race.byPoints", { points: Math.abs(points) })];
  const leads = levelsOf(active) ? leadsInLevel(active, playOut(ghost.replay), onPoints) : [onPoints];
  const [lead, margin] = leads.find(([by]) => by !== 0) ?? onPoints;
  return { ghost, margin, winner: lead === 0 ? undefined : lead > 0 ? "player" : "ghost" };
}

/** Who has won and by how much, as the player is told. */
export function verdictOf({ ghost, winner, margin }: RaceResult): Message {
  if (!winner) return "race.draw";
  if (winner === "player") return message("race.youWin", { margin });
  const name = ghost.sender?.name;
  return name
    ? message("race.nameWins", { name: nameInSentence(name), margin })
    : message("race.ghostWins", { margin });
}
