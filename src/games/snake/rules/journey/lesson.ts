import { type Direction, OPPOSITE, SIDEWAYS } from "../../../../engine/direction.ts";
import { obstacleAt } from "../entry.ts";
import { type Cell, neighbour } from "../grid.ts";
import { facing, headOf } from "../snake.ts";
import type { SnakeState } from "../state.ts";
import { levelOf } from "./layout.ts";

/** A cell to enter, and the way in. */
export interface Leg {
  readonly cell: Cell;
  readonly way: Direction;
}

/** Of the ways to a cell, one with the fewest turns. It goes straight on for as long as it can. */
function routeTo(state: SnakeState, target: Cell): Leg[] {
  const [snake] = state.snakes;
  const seen = new Set<string>();
  const ahead = facing(snake);
  const firsts = [ahead, ...SIDEWAYS[ahead]].filter((way) => way !== OPPOSITE[snake.heading]);
  const starts: { route: Leg[]; way: Direction }[] = [{ route: [], way: ahead }];
  for (const { route: before, way } of starts) {
    const route = [...before];
    for (let cell = neighbour(state, route.at(-1)?.cell ?? headOf(snake), way); cell !== null; ) {
      if (obstacleAt(state, cell, way) || seen.size === seen.add(`${cell} ${way}`).size) break;
      route.push({ cell, way });
      if (cell === target) return route;
      cell = neighbour(state, cell, way);
    }
    for (let length = route.length; length > before.length; length--)
      for (const turn of SIDEWAYS[way]) starts.push({ route: route.slice(0, length), way: turn });
    if (before.length === 0 && way === ahead)
      starts.push(...firsts.slice(1).map((turn) => ({ route: [], way: turn })));
  }
  return [];
}

/** The way to the fruit, for as long as a level shows it, and in such a level the way to the open exit. */
export function lessonOf(state: SnakeState): Leg[] {
  const { level, eaten, fruit, pieces, outcome } = state;
  const lessons = level && outcome === null ? (levelOf(level.number).lessons ?? 0) : 0;
  const target = eaten < lessons ? fruit[0] : lessons > 0 && pieces.find(({ isOpen }) => isOpen);
  return target ? routeTo(state, target.cell) : [];
}
