import { DIRECTIONS } from "../../src/engine/direction.ts";
import { piecesOf } from "../../src/games/snake/rules/board.ts";
import { afterMove } from "../../src/games/snake/rules/journey/step.ts";
import { cellsOf } from "../../src/games/snake/rules/snake.ts";

/** All that a puzzle's future depends on. Time matters only to a hedgehog's stride, a fuse, a skin or a runaway. */
function keyOf(state) {
  const { tick, snakes, fruit, extras, pieces, memory, eaten, mode } = state;
  const moving = pieces.filter(({ kind }) => !["ice", "current", "bridge"].includes(kind));
  const isTimed = mode.twists.includes("runaway") || moving.some(({ kind }) => kind === "hedgehog");
  return [
    snakes.map((snake) => `${cellsOf(snake)} ${snake.heading} ${mode.hasGaps ? snake.first & 1 : ""}`),
    fruit.map(({ cell }) => cell),
    extras.map(({ cell }) => cell),
    moving.map(
      ({ kind, cell, way = "", due }) => `${kind}${cell}${way}${due === undefined ? "" : `+${due - tick}`}`,
    ),
    eaten,
    isTimed ? tick % 2 : "",
    memory.softSkin?.map(({ cell }) => cell),
    memory.drifts && Object.values(memory.drifts),
  ].join("|");
}

/**
 * A breadth-first search of every position. Gives the fewest moves that finish, and the fewest that finish with the
 * golden fruit, each as its directions, and how many positions it saw. It gives up past `most` of them.
 */
export function searchPuzzle(start, most = 3_000_000) {
  const seen = new Set([keyOf(start)]);
  let layer = [{ state: start, ways: [] }];
  let plain = null;
  while (layer.length > 0 && seen.size < most) {
    const next = [];
    for (const { state, ways } of layer) {
      for (const way of DIRECTIONS) {
        const after = afterMove(state, way);
        if (!after) continue;
        if (after.outcome === "won") {
          plain ??= [...ways, way];
          if (piecesOf(after, "golden").length === 0)
            return { plain, golden: [...ways, way], positions: seen.size };
        } else if (seen.size < seen.add(keyOf(after)).size) next.push({ state: after, ways: [...ways, way] });
      }
    }
    layer = next;
  }
  return { plain, golden: undefined, positions: seen.size };
}

/** Whether a player wins who always takes the fewest moves to the next meal, and at last to the exit. */
export function greedWins(start) {
  let state = start;
  while (state?.outcome === null) {
    const { eaten } = state;
    const seen = new Set([keyOf(state)]);
    const queue = [state];
    state = undefined;
    for (let index = 0; index < queue.length && !state; index++) {
      for (const after of DIRECTIONS.flatMap((way) => afterMove(queue[index], way) ?? [])) {
        if (after.eaten > eaten || after.outcome === "won") state ??= after;
        else if (seen.size < seen.add(keyOf(after)).size) queue.push(after);
      }
    }
  }
  return state !== undefined;
}
