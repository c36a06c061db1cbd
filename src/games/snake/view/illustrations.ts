import { DIRECTIONS, type Direction } from "../../../engine/direction.ts";
import { seedRandom } from "../../../engine/random.ts";
import { illustrate } from "../../../game/illustrate.ts";
import type { Illustration } from "../../../game/view.ts";
import { type Character, drawCast } from "../rules/arena/cast.ts";
import type { Arena } from "../rules/arena/state.ts";
import { closingTick } from "../rules/arena/wall.ts";
import { FRUIT, type Piece, type PieceKind } from "../rules/board.ts";
import type { TwistName } from "../rules/choices.ts";
import { type Cell, cellAt, type Grid, neighbour, type Point } from "../rules/grid.ts";
import { startLevel } from "../rules/journey/start.ts";
import { boardOf, startingBody } from "../rules/layout.ts";
import { readMaze } from "../rules/maze-text.ts";
import { cellsOf, createSnake, type Snake } from "../rules/snake.ts";
import { start } from "../rules/start.ts";
import type { ExtraTwist, SnakeState } from "../rules/state.ts";
import { figureOf } from "./figure.ts";
import { createView, painterOf } from "./index.ts";
import { ahead, centreOf, chainOf } from "./links.ts";
import { drawChevron } from "./signs.ts";

/** A snake's tail, and the steps from it to its head, each the first letter of a direction. */
type Pose = readonly [x: number, y: number, path: string];

export interface Staging {
  readonly size: Point;
  readonly snake: Pose;
  readonly rival?: Pose;
  /** The other snakes, how many of all are people, and whether the first ring is about to close. */
  readonly arena?: {
    readonly others: readonly Pose[];
    readonly players?: number;
    readonly cast?: readonly Character[];
    readonly warns?: true;
  };
  readonly fruit: readonly Point[];
  readonly poison?: readonly Point[];
  readonly twist?: TwistName;
  readonly extra?: readonly [twist: ExtraTwist, ...Point];
  readonly pieces?: readonly (readonly [
    kind: PieceKind,
    x: number,
    y: number,
    more?: Pick<Piece, "way" | "due" | "isOpen">,
  ])[];
}

function posed(grid: Grid, [x, y, path]: Pose): Snake {
  const body = [cellAt(grid, [x, y])];
  let heading: Direction = "right";
  for (const letter of path) {
    heading = DIRECTIONS.find((direction) => direction.startsWith(letter)) ?? heading;
    body.unshift(neighbour(grid, body[0] ?? 0, heading) ?? 0);
  }
  return createSnake(body, heading);
}

function arenaOf(
  state: SnakeState,
  { others, players = 1, cast, warns }: NonNullable<Staging["arena"]>,
): Arena {
  const characters = [
    ...Array<null>(players).fill(null),
    ...(cast ?? drawCast(seedRandom(1), others.length + 1 - players)),
  ];
  const contestants = characters.map((character) => ({ character, fruit: 0, knockOuts: 0 }));
  const arena = { players, contestants, startedAt: 0, closed: 0, fallen: [] };
  return warns ? { ...arena, startedAt: state.tick + 4 - closingTick(state, arena) } : arena;
}

function stateOf({
  size: [width, height],
  snake,
  rival,
  arena,
  fruit,
  poison = [],
  twist,
  extra,
  pieces = [],
}: Staging): SnakeState {
  const grid = { width, height, wraps: twist === "wrap" };
  const cells = (points: readonly Point[]): Cell[] => points.map((point) => cellAt(grid, point));
  const state = start(
    { mode: "classic", board: "8x8", speed: 1, fruit: 1, twists: twist ? [twist] : [] },
    0,
    1,
  );
  const laid = pieces.map(
    ([kind, x, y, more]): Piece => ({ kind, cell: cellAt(grid, [x, y]), scattered: true, ...more }),
  );
  const board = boardOf({ ...state.mode, ...grid, pieces: laid });
  const others = arena?.others ?? (rival ? [rival] : []);
  const snakes = [posed(grid, snake), ...others.map((pose) => posed(grid, pose))] as const;
  for (const cell of snakes.flatMap(cellsOf)) board.bodies[cell] = 1;
  for (const cell of cells(fruit)) board.holds[cell] = FRUIT;
  const tick = 5;
  return {
    ...state,
    ...board,
    tick,
    snakes,
    arena: arena ? arenaOf({ ...state, tick }, arena) : null,
    mode: { ...state.mode, ...grid, pieces: laid },
    fruit: cells(fruit).map((cell, id) => ({ id, cell, from: { cell, tick } })),
    memory: twist === "portals" ? { pairs: [[0, 1]] } : {},
    poison: cells(poison),
    extras: extra ? [{ twist: extra[0], cell: cellAt(grid, [extra[1], extra[2]]), bornAt: 0 }] : [],
  };
}

/** Stages a moment of a game, as a picture for the menus. */
export function stage(staging: Staging): Illustration {
  return illustrate(createView(), stateOf(staging));
}

/** A level as it begins. */
export function levelPicture(level: number): Illustration {
  return illustrate(createView(), startLevel({ mode: "journey", level }, 1));
}

/** Just what the text says, so it can show a maze that is not yet fit to play. */
export function mazePicture(text: string): Illustration {
  const maze = readMaze(text);
  const { width, height, start } = maze;
  const snake = createSnake(startingBody(maze, start), start.heading);
  const figure = figureOf(snake, chainOf(maze, snake, 0), 1);
  return {
    width,
    height,
    draw(surface) {
      const painter = painterOf(surface);
      painter.drawGround(surface, maze, maze.walls);
      for (const cell of maze.firstFruit) painter.drawPiece(surface, "fruit", centreOf(maze, cell), 1);
      for (const cell of maze.poison) painter.drawPiece(surface, "poison", centreOf(maze, cell), 1);
      for (const { kind, cell, way } of maze.pieces) {
        if (kind !== "skin") painter.drawPiece(surface, kind, centreOf(maze, cell), 1, { way });
      }
      for (const { kind, cell, way } of maze.pieces) {
        if (kind === "hedgehog" && way) drawChevron(surface, ahead(centreOf(maze, cell), way, 0.85), way);
      }
      painter.drawBody(surface, maze, figure);
      painter.drawHead(surface, maze, figure);
    },
  };
}
