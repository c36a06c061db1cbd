import type { Twist } from "./twist.ts";

/** The run is never lost: the snake waits in front of whatever it would hit, and passes over itself. */
export const peaceful: Twist = {
  soloOnly: true,
  shape: (mode) => ({ ...mode, spares: true }),
  wins: ({ snakes: [snake], room, poison, mode }) =>
    snake.length >= room - (poison.length - mode.poison.length),
};
