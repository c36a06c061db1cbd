import { atEnd, type Position, playStep, type Replay, rewind } from "../engine/playback.ts";
import type { Work } from "../engine/work.ts";
import type { View } from "../game/view.ts";
import type { Surface } from "../render/surface.ts";

const OPACITY = 0.45;

/** Draws a ghost, under all that is there, as it was at some play time, which never goes back. */
export type DrawGhost = (surface: Surface, view: View, elapsedMs: number) => void;

/** Plays a ghost up to its last step before some play time. */
export function* catchingUp(replay: Replay, elapsedMs: number): Work<Position> {
  const position = rewind(replay);
  const { state } = position;
  while (!atEnd(replay, position) && state.elapsedMs + replay.rules.stepMs(state) < elapsedMs) {
    playStep(replay, position);
    yield state.elapsedMs / elapsedMs;
  }
  return position;
}

/** A ghost keeps up by time and not by steps, since its run may have gone at another pace. */
export function followGhost(replay: Replay, position: Position): DrawGhost {
  const { state } = position;
  let stepBegan = state.elapsedMs;
  return (surface, view, elapsedMs) => {
    while (state.elapsedMs < elapsedMs && !atEnd(replay, position)) {
      stepBegan = state.elapsedMs;
      playStep(replay, position);
    }
    const glide =
      elapsedMs >= state.elapsedMs ? 1 : Math.max(0, (elapsedMs - stepBegan) / (state.elapsedMs - stepBegan));
    const { context } = surface;
    context.save();
    context.globalAlpha = OPACITY;
    context.globalCompositeOperation = "destination-over";
    view.drawGhost(surface, state, glide);
    context.restore();
  };
}
