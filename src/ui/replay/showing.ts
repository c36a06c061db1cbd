import type { Replay } from "../../engine/playback.ts";
import type { Game } from "../../kit/game.ts";

/** A replay to be watched. */
export interface Showing {
  readonly game: Game;
  readonly replay: Replay;
  readonly claimedScore?: number | undefined;
}

/** A replay from a file, or of a run that has just ended, has no link of its own. It waits here. */
let handed: Showing | undefined;

export function show(showing: Showing, navigate: (hash: string) => void): void {
  handed = showing;
  navigate("#/replay");
}

export function handedShowing(): Showing | undefined {
  return handed;
}
