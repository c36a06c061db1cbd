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
export function habitatOf(layout: Layout): Set<Cell> {
  if (layout.walls.length === 0) return new Set(Array(layout.width * layout.height).keys());
  const habitat = reachable(layout);
  const suspects = [...habitat];
  for (const cell of suspects) {
    const exits = neighbours(layout, cell).filter((next) => habitat.has(next));
    if (exits.length < 2 && habitat.delete(cell)) suspects.push(...exits);
  }
  return habitat;
}

/** Refuses a maze on which a run could not be played by the rules. */
export function checkPlayable(mode: Mode, maze: Maze): void {
  const habitat = habitatOf(mode);
  const bodies = mode.starts.flatMap((start) => startingBody(mode, start));
  if ([...habitat].every((cell) => bodies.includes(cell))) {
    throw maze.faultAt(maze.start.head, {
      en: "the snake starts in a dead end, with no room for fruit",
      zh: "蛇的起点是死路，没有地方放果子",
    });
  }
  const stranded = maze.firstFruit.find((cell) => !habitat.has(cell));
  if (stranded !== undefined) {
    throw maze.faultAt(stranded, {
      en: "this fruit is in a dead end or out of reach",
      zh: "这个果子在死路里或无法到达",
    });
  }
  const sharesHabitat = (start: Start): boolean =>
    start === mode.start || [...habitatOf({ ...mode, start })].some((cell) => habitat.has(cell));
  if (mode.starts.length < mode.seats || !mode.starts.every(sharesHabitat)) {
    throw new BadInput({
      en: "this maze has no room for a second snake to start opposite the first",
      zh: "这个迷宫里没有位置让第二条蛇从对面出发",
    });
  }
}
