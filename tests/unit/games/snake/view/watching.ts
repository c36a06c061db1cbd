import { DIRECTIONS } from "../../../../../src/engine/direction.ts";
import { advance } from "../../../../../src/engine/run.ts";
import { createSnakeTracker } from "../../../../../src/games/snake/view/snake-tracker.ts";

export const STEP_MS = 200;

/** Follows a game as its view does, with a frame at the start of each step. */
export function watch(game) {
  const tracker = createSnakeTracker();
  let time = 0;
  const watcher = {
    game,
    /** The snakes, this long after the last step. */
    figures: (ms = 0, frame = {}) =>
      tracker.figures(game.state, {
        ...{
          glide: Math.min(1, ms / STEP_MS),
          time: time + ms,
          highlight: false,
          paused: false,
          animated: true,
        },
        ...frame,
      }),
    figure: (ms = 0, frame = {}) => watcher.figures(ms, frame)[0],
    mood: (ms = 0, frame = {}) => watcher.figure(ms, frame).mood,
    /** One step for each letter: u, d, l or r, or a dot to go straight on. */
    go(path) {
      for (const letter of path) {
        if (letter !== ".") game.give(DIRECTIONS.find((name) => name[0] === letter));
        time += STEP_MS;
        for (const event of advance(game.run.rules, game.state)) tracker.onEvent(event, game.state, time);
        watcher.figures();
      }
      return watcher;
    },
  };
  watcher.figures();
  return watcher;
}
