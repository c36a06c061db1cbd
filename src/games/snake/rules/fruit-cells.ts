import { BadInput } from "../../../engine/bad-input.ts";
import { type Cell, neighbours } from "./grid.ts";
import { type Layout, type Start, startingBody } from "./layout.ts";
import type { Maze } from "./maze-text.ts";
import type { Mode } from "./state.ts";

/** The cells that a snake can reach from its start. It cannot set off backwards. */
function reachable(layout: Layout): Set<Cell> {
  const walls = new Set(layout.walls);
  const [head = 0, neck] = startingBody(layout, layout.start);
  const open = (cell: Cell): Cell[] => neighbours(layout, cell).filter((next) => !walls.has(next));
  const ahead = new Set(open(head).filter((cell) => cell !== neck));
  let links = ahead.size;
  for (const cell of ahead) {
    for (const next of open(cell)) {
      if (next !== head) ahead.add(next);
      if (next === head ? cell === neck : next > cell) links += 1;
    }
  }
  // With no more links than cells there is no loop ahead to turn round in, so nothing can be left again.
  if (links <= ahead.size) return new Set();
  const all = ahead.add(head);
  for (const cell of all) for (const next of open(cell)) all.add(next);
  return all;
}

/** The cells where fruit may appear: those that, snakes aside, can be reached and left again. */
export function fruitCellsOf(layout: Layout): Set<Cell> {
  if (layout.walls.length === 0) return new Set(Array(layout.width * layout.height).keys());
  const fruitCells = reachable(layout);
  const suspects = [...fruitCells];
  for (const cell of suspects) {
    const exits = neighbours(layout, cell).filter((next) => fruitCells.has(next));
    if (exits.length < 2 && fruitCells.delete(cell)) suspects.push(...exits);
  }
  return fruitCells;
}

/** Refuses a maze on which a run could not be played by the rules. */
export function checkPlayable(mode: Mode, maze: Maze): void {
  const fruitCells = fruitCellsOf(mode);
  const bodies = mode.starts.flatMap((start) => startingBody(mode, start));
  if ([...fruitCells].every((cell) => bodies.includes(cell))) {
    throw new BadInput("error.mazeDeadEnd", maze.placeOf(maze.start.head));
  }
  const stranded = maze.firstFruit.find((cell) => !fruitCells.has(cell));
  if (stranded !== undefined) {
    throw new BadInput("error.mazeStrandedFruit", maze.placeOf(stranded));
  }
  const sharesFruitCells = (start: Start): boolean =>
    start === mode.start || [...fruitCellsOf({ ...mode, start })].some((cell) => fruitCells.has(cell));
  if (mode.starts.length < mode.seats || !mode.starts.every(sharesFruitCells)) {
    throw new BadInput("error.mazeNoSecondStart");
  }
}
