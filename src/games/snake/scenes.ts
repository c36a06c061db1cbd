import { DIRECTIONS, type Direction } from "../../engine/direction.ts";
import { type Illustration, illustrate } from "../../kit/view.ts";
import { type Cell, cellAt, neighbour, type Point } from "./rules/grid.ts";
import { createSnake } from "./rules/snake.ts";
import { start } from "./rules/start.ts";
import { createView } from "./view/index.ts";

interface Scene {
  readonly size: Point;
  readonly tail: Point;
  /** The steps from the tail to the head, each the first letter of a direction. */
  readonly path: string;
  readonly fruit: readonly Point[];
  readonly poison?: readonly Point[];
}

/** Stages a moment of a game, as a picture for the menus. */
export function stage({ size: [width, height], tail, path, fruit, poison = [] }: Scene): Illustration {
  const grid = { width, height };
  const cells = (points: readonly Point[]): Cell[] => points.map((point) => cellAt(grid, point));
  const body = cells([tail]);
  let heading: Direction = "right";
  for (const letter of path) {
    heading = DIRECTIONS.find((direction) => direction.startsWith(letter)) ?? heading;
    body.unshift(neighbour(grid, body[0] ?? 0, heading) ?? 0);
  }
  return illustrate(createView(), {
    ...start({ mode: "speed-up" }, 0),
    ...grid,
    snakes: [createSnake(body, heading, body.length)],
    fruit: cells(fruit),
    poison: cells(poison),
  });
}
