import { atEnd, playStep, type Replay, rewind } from "../engine/playback.ts";
import type { Surface, View } from "../kit/view.ts";

const OPACITY = 0.45;

/** Draws a ghost, under all that is there, as it was at some play time, which never goes back. */
export type DrawGhost = (surface: Surface, view: View, elapsedMs: number) => void;

/** A ghost keeps up by time and not by steps, since its run may have gone at another pace. */
export function followGhost(replay: Replay): DrawGhost {
  const position = rewind(replay);
  const { state } = position;
  let stepBegan = 0;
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
