import { BadInput } from "../../../engine/bad-input.ts";
import type { Direction } from "../../../engine/direction.ts";
import { type Piece, piecesOf } from "./board.ts";
import { forcedWay, obstacleAt } from "./entry.ts";
import { fruitCellsOf, keyCellsOf } from "./fruit-cells.ts";
import { type Cell, neighbour } from "./grid.ts";
import { boardOf, type Start, startingBody } from "./layout.ts";
import type { Maze } from "./maze-text.ts";
import type { Mode } from "./state.ts";
import { asymmetryOf } from "./symmetry.ts";

function checkKeys(mode: Mode, maze: Maze): void {
  const keys = maze.pieces.filter(({ kind }) => kind === "key");
  const gate = maze.pieces.find(({ kind }) => kind === "gate");
  if (!gate) return;
  if (keys.length === 0) throw new BadInput("error.mazeNoKey", maze.placeOf(gate.cell));
  const keyCells = keyCellsOf(mode);
  const stranded = keys.find(({ cell }) => keyCells[cell] === 0);
  if (stranded) throw new BadInput("error.mazeStrandedKey", maze.placeOf(stranded.cell));
}

/** A current from which the floor carries a head round and round, so that its run could never end. */
function endlessCurrent(mode: Mode): Cell | undefined {
  const board = boardOf(mode);
  const rideOf = new Map<string, Piece>();
  return piecesOf(board, "current").find((first) => {
    let [cell, way]: [Cell | null, Direction | null] = [first.cell, first.way ?? null];
    while (cell !== null && way && !rideOf.has(`${cell} ${way}`)) {
      rideOf.set(`${cell} ${way}`, first);
      const next: Cell | null = neighbour(board, cell, way);
      [cell, way] = [
        next,
        next === null || obstacleAt(board, next, way) ? null : forcedWay(board, next, way),
      ];
    }
    return rideOf.get(`${cell} ${way}`) === first;
  })?.cell;
}

/** Refuses a maze on which a run could not be played by the rules. */
export function checkPlayable(mode: Mode, maze: Maze): void {
  const odd = mode.mirrored && asymmetryOf(maze);
  if (typeof odd === "number") throw new BadInput("error.mazeNotSymmetric", maze.placeOf(odd));
  const endless = endlessCurrent(mode);
  if (endless !== undefined) throw new BadInput("error.mazeEndlessRide", maze.placeOf(endless));
  const fruitCells = fruitCellsOf(mode);
  const taken = new Set([
    ...mode.starts.flatMap((start) => startingBody(mode, start)),
    ...maze.pieces.map(({ cell }) => cell),
  ]);
  if (fruitCells.every((isFruitCell, cell) => !isFruitCell || taken.has(cell))) {
    throw new BadInput("error.mazeDeadEnd", maze.placeOf(maze.start.head));
  }
  const stranded = maze.firstFruit.find((cell) => fruitCells[cell] === 0);
  if (stranded !== undefined) throw new BadInput("error.mazeStrandedFruit", maze.placeOf(stranded));
  checkKeys(mode, maze);
  const sharesFruitCells = (start: Start): boolean =>
    fruitCellsOf(mode, start).some((isFruitCell, cell) => isFruitCell && fruitCells[cell]);
  const others = mode.starts.filter((start) => start !== mode.start);
  if (
    mode.starts.length < (mode.mirrored ? 2 : mode.seats) ||
    (mode.seats > 1 && !others.every(sharesFruitCells))
  ) {
    throw new BadInput("error.mazeNoSecondStart");
  }
}
