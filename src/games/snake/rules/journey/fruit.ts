import { isEmpty, piecesOf, putPiece, removePieces, WALL } from "../board.ts";
import { firstPush } from "../crate-route.ts";
import { type Cell, neighbours } from "../grid.ts";
import { putFruit } from "../items.ts";
import { isClearOfHeads, SAFE_DISTANCE } from "../placement.ts";
import { stepsToNearestHead } from "../snake.ts";
import { acted, type Emit, type LevelRun, type SnakeState } from "../state.ts";
import { portals } from "../twists/portals.ts";
import { levelOf } from "./layout.ts";
import { isPuzzle } from "./plan.ts";

/** The empty cell that is fewest steps from this one, round any walls: itself, if it is not taken. */
function nearestEmpty(state: SnakeState, wanted: Cell): Cell | undefined {
  const cells = new Set([wanted]);
  for (const cell of cells) {
    if (isEmpty(state, cell)) return cell;
    for (const next of neighbours(state, cell)) if (state.holds[next] !== WALL) cells.add(next);
  }
  return undefined;
}

/** Lays the level's next fruit. If its cell is taken it comes in the nearest, unless it has a shell, and then it waits. */
export function serveFruit(state: SnakeState, run: LevelRun, emit: Emit): void {
  const { fruit, shells, atOnce = 1 } = levelOf(run.number);
  const hasPortals = state.mode.twists.includes("portals");
  const most = isPuzzle(run.number) ? fruit.length : atOnce * (hasPortals ? 2 : 1);
  for (let next = fruit[run.served]; next && state.fruit.length < most; next = fruit[run.served]) {
    const way = shells?.[next.letter];
    const cell = way ? next.cell : nearestEmpty(state, next.cell);
    if (cell === undefined || (way && !canShellAppear(state, cell))) break;
    putFruit(state, cell);
    if (way) putPiece(state, { kind: "shell", cell, way, guards: [way] });
    run.served += 1;
  }
  if (hasPortals) portals.afterStep?.(state, emit);
}

/** A shell is three parts wall, so it does not appear under a head's nose. */
function canShellAppear(state: SnakeState, cell: Cell): boolean {
  return (
    isEmpty(state, cell) &&
    (state.tick === 0 || stepsToNearestHead(state, state.snakes, cell) > SAFE_DISTANCE)
  );
}

/** In real time there is no Undo, so a crate that can no longer get to a pad goes back to where one began. */
export function resetStuckCrates(state: SnakeState, emit: Emit): void {
  if (piecesOf(state, "pad").length === 0) return;
  const homes = state.mode.pieces.flatMap(({ kind, cell }) => (kind === "crate" ? [cell] : []));
  for (const crate of piecesOf(state, "crate")) {
    if (!crate.from || firstPush(state, crate.cell)) continue;
    const home = homes.find(
      (cell) => isEmpty(state, cell) && isClearOfHeads(state, cell) && firstPush(state, cell),
    );
    if (home === undefined) continue;
    emit(acted("layAgain", crate.cell));
    removePieces(state, [crate]);
    putPiece(state, { kind: "crate", cell: home });
  }
}
