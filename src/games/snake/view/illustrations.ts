import { DIRECTIONS, type Direction } from "../../../engine/direction.ts";
import { illustrate } from "../../../game/illustrate.ts";
import type { Illustration } from "../../../game/view.ts";
import type { TwistName } from "../rules/choices.ts";
import { type Cell, cellAt, type Grid, neighbour, type Point } from "../rules/grid.ts";
import { START_LENGTH, startingBody } from "../rules/layout.ts";
import { readMaze } from "../rules/maze-text.ts";
import { createSnake, type Snake } from "../rules/snake.ts";
import { start } from "../rules/start.ts";
import type { SnakeState } from "../rules/state.ts";
import { figureOf } from "./figure.ts";
import { createView, painterOf } from "./index.ts";
import { centreOf, chainOf } from "./links.ts";

/** A snake's tail, and the steps from it to its head, each the first letter of a direction. */
type Pose = readonly [x: number, y: number, path: string];

export interface Staging {
  readonly size: Point;
  readonly snake: Pose;
  readonly rival?: Pose;
  readonly fruit: readonly Point[];
  readonly poison?: readonly Point[];
  readonly twist?: TwistName;
  /** Where the twist's extra is. */
  readonly extra?: Point;
}

function posed(grid: Grid, [x, y, path]: Pose): Snake {
  const body = [cellAt(grid, [x, y])];
  let heading: Direction = "right";
  for (const letter of path) {
    heading = DIRECTIONS.find((direction) => direction.startsWith(letter)) ?? heading;
    body.unshift(neighbour(grid, body[0] ?? 0, heading) ?? 0);
  }
  return createSnake(body, heading, body.length);
}

function stateOf({
  size: [width, height],
  snake,
  rival,
  fruit,
  poison = [],
  twist,
  extra,
}: Staging): SnakeState {
  const grid = { width, height, wraps: twist === "wrap" };
  const cells = (points: readonly Point[]): Cell[] => points.map((point) => cellAt(grid, point));
  return {
    ...start({ mode: "classic", board: "8x8", speed: 1, fruit: 1, twists: twist ? [twist] : [] }, 0, 1),
    ...grid,
    tick: 5,
    snakes: rival ? [posed(grid, snake), posed(grid, rival)] : [posed(grid, snake)],
    fruit: cells(fruit).map((cell) => ({ cell, pair: 0 })),
    poison: cells(poison),
    extras: twist && extra ? [{ twist, cell: cellAt(grid, extra), bornAt: 0 }] : [],
  };
}

/** Stages a moment of a game, as a picture for the menus. */
export function stage(staging: Staging): Illustration {
  return illustrate(createView(), stateOf(staging));
}

/** Just what the text says, so it can show a maze that is not yet fit to play. */
export function mazePicture(text: string): Illustration {
  const maze = readMaze(text);
  const { width, height, start } = maze;
  const snake = createSnake(startingBody(maze, start), start.heading, START_LENGTH);
  const figure = figureOf(snake, chainOf(maze, snake, 0), 1);
  return {
    width,
    height,
    draw(surface) {
      const painter = painterOf(surface);
      painter.drawGround(surface, maze, maze.walls);
      for (const cell of maze.firstFruit) painter.drawPiece(surface, "fruit", centreOf(maze, cell), 1);
      painter.drawBody(surface, maze, figure);
      painter.drawHead(surface, maze, figure);
    },
  };
}
