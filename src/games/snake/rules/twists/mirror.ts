import { OPPOSITE } from "../../../../engine/direction.ts";
import { addTail, shorten } from "../snake.ts";
import { flippedStart, HALF_TURN } from "../symmetry.ts";
import type { Twist } from "./twist.ts";

/** A second snake copies the first, turned half round. What makes one longer or shorter does so to both. */
export const mirror: Twist = {
  soloOnly: true,
  // Each of these would move or stop one snake without the other.
  clashes: ["portals", "twin", "peaceful"],

  shape(mode) {
    const second = flippedStart(mode, HALF_TURN);
    return { ...mode, mirrored: true, starts: second ? [mode.start, second] : [mode.start] };
  },

  steered({ snakes: [snake, image] }) {
    image?.turns.splice(0, Infinity, ...snake.turns.map((turn) => OPPOSITE[turn]));
  },

  ate({ snakes, bodies }, eater) {
    for (const snake of snakes) {
      if (snake.length < eater.length && snake.formerTail !== null) addTail(snake, bodies, snake.formerTail);
    }
  },

  afterStep({ snakes, bodies }) {
    const length = Math.min(...snakes.map((snake) => snake.length));
    for (const snake of snakes) if (snake.length > length) shorten(snake, bodies, length);
  },
};
