import { DIRECTIONS, type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { type Cell, neighbour } from "../grid.ts";
import { cellsOf, headOf, type Snake } from "../snake.ts";
import { FRUIT, type SnakeState, WALL } from "../state.ts";
import { twistsOf } from "../twists/index.ts";
import { NEVER } from "./reach.ts";

/** A step that a snake could take without running into anything. */
export interface Option {
  readonly way: Direction;
  readonly entry: Cell;
  /** Where the head comes out. */
  readonly exit: Cell;
}

/** For each cell, the first step from now on which `me` can count on no body being in it. */
export function openings(state: SnakeState, me: Snake): Uint16Array {
  const hiding = twistsOf(state.config).find(({ shows }) => shows);
  const opens = new Uint16Array(state.holds.length);
  for (const snake of state.snakes) {
    for (const [index, cell] of cellsOf(snake).entries()) {
      // The other's tail stays if it eats, and in the dark there is no telling how far off that tail is.
      if (snake === me) opens[cell] = snake.length - index;
      else if (!hiding) opens[cell] = snake.length - index + 1;
      else if (hiding.shows?.(state, cell)) opens[cell] = NEVER;
    }
  }
  return opens;
}

/** Looks only beside a head and at fruit, where there is always light. */
export function optionsOf(state: SnakeState, snake: Snake, opens: Uint16Array): Option[] {
  return DIRECTIONS.flatMap((way) => {
    const entry = neighbour(state, headOf(snake), way);
    if (entry === null || way === OPPOSITE[snake.heading]) return [];
    if (state.holds[entry] === WALL || (opens[entry] ?? 0) > 1) return [];
    const exit = twistsOf(state.config).reduce((cell, twist) => twist.exit?.(state, cell) ?? cell, entry);
    return [{ way, entry, exit }];
  });
}

/** Where the head is after a step, and the openings then, counting that step as the first. */
export function outlook(
  state: SnakeState,
  me: Snake,
  { entry, exit }: Option,
  opens: Uint16Array,
): [Cell, Uint16Array] {
  if (state.holds[entry] !== FRUIT) return [exit, opens];
  const body = [exit, ...cellsOf(me)];
  if (state.config.twists.includes("twin")) body.reverse();
  const after = opens.slice();
  for (const [index, cell] of body.entries()) after[cell] = body.length - index + 1;
  return [body[0] ?? exit, after];
}
