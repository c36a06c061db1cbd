import { DIRECTIONS, OPPOSITE, SIDEWAYS } from "../../src/engine/direction.ts";
import { advance } from "../../src/engine/run.ts";
import { piecesOf } from "../../src/games/snake/rules/board.ts";
import { firstPush } from "../../src/games/snake/rules/crate-route.ts";
import { forcedWay, obstacleAt } from "../../src/games/snake/rules/entry.ts";
import { neighbour, stepsBetween } from "../../src/games/snake/rules/grid.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { copyOf } from "../../src/games/snake/rules/journey/copy.ts";
import { progressOf } from "../../src/games/snake/rules/journey/goal.ts";
import { levelOf } from "../../src/games/snake/rules/journey/layout.ts";
import { cellsOf, headOf, tailOf } from "../../src/games/snake/rules/snake.ts";

/** Par is this many times the steps of the shortest run that is found. */
export const PAR_ALLOWANCE = 1.2;

const FAR = 99;
const MOST_STEPS = 700;
const poseOf = (cell, way) => 4 * cell + DIRECTIONS.indexOf(way);

/** The steps from each pose to a cell, past only what does not move. */
function distancesTo(state, target) {
  const steps = new Uint8Array(4 * state.holds.length).fill(FAR);
  const queue = DIRECTIONS.map((way) => [target, way]);
  for (const [cell, way] of queue) steps[poseOf(cell, way)] = 0;
  for (const [cell, way] of queue) {
    const from = neighbour(state, cell, OPPOSITE[way]);
    const obstacle = obstacleAt(state, cell, way);
    if (from === null || (obstacle && !["hedgehog", "skin", "crate"].includes(obstacle))) continue;
    for (const heading of [way, ...SIDEWAYS[way], OPPOSITE[way]]) {
      const forced = forcedWay(state, from, heading);
      if ((forced ? forced !== way : heading === OPPOSITE[way]) || steps[poseOf(from, heading)] !== FAR)
        continue;
      steps[poseOf(from, heading)] = steps[poseOf(cell, way)] + 1;
      queue.push([from, heading]);
    }
  }
  return steps;
}

/** Estimates the steps to the next thing that must be done, and to the golden fruit. */
function createGuide() {
  const known = new Map();
  function stepsTo(state, target, snakes = state.snakes.filter(({ isBoss }) => !isBoss)) {
    const fixed = state.pieces.filter(({ kind }) => ["gate", "mine", "shell"].includes(kind));
    const key = `${target} ${fixed.map(({ cell }) => cell)}`;
    if (!known.has(key)) known.set(key, distancesTo(state, target));
    return Math.min(...snakes.map((snake) => known.get(key)[poseOf(headOf(snake), snake.heading)]));
  }
  const nearest = (state, things) => Math.min(FAR, ...things.map(({ cell }) => stepsTo(state, cell)));

  function toPush(state, crate) {
    const way = firstPush(state, crate.cell);
    const left = Math.min(...piecesOf(state, "pad").map(({ cell }) => stepsBetween(state, crate.cell, cell)));
    return way ? stepsTo(state, neighbour(state, crate.cell, OPPOSITE[way])) + 6 * left : FAR;
  }

  function toBoss(state, boss) {
    const name = levelOf(state.level.number).boss;
    const mines = piecesOf(state, "mine");
    if (name === "tango") return stepsTo(state, tailOf(boss));
    if (name === "bluebell")
      return stepsTo(state, headOf(boss)) + nearest(state, state.fruit) / 8 - 6 * state.eaten;
    if (name === "robo") return boss.forced ? 0 : 5;
    return mines.some(({ due }) => due)
      ? 0
      : Math.min(...mines.map(({ cell }) => stepsBetween(state, cell, headOf(boss))));
  }

  function toNext(state) {
    const exit = state.pieces.find(({ isOpen }) => isOpen);
    const [, boss] = state.snakes;
    if (boss?.isBoss && !["bumble", "starry"].includes(levelOf(state.level.number).boss))
      return toBoss(state, boss);
    const crates = piecesOf(state, "pad").length > 0 ? piecesOf(state, "crate") : [];
    const loose = exit ? nearest(state, [exit]) : nearest(state, [...state.fruit, ...piecesOf(state, "key")]);
    if (loose < FAR && (crates.length === 0 || state.fruit.length > 0)) return loose;
    if (crates.length > 0) return Math.min(...crates.map((crate) => toPush(state, crate)));
    // Something is in the way, or out of the way: a magnet must fetch it, or a mine must go.
    const head = headOf(state.snakes[0]);
    const straight = Math.min(
      FAR,
      ...[...state.fruit, ...(exit ? [exit] : [])].map(({ cell }) => stepsBetween(state, head, cell)),
    );
    return FAR / 2 + straight - 20 * piecesOf(state, "mine").filter(({ due }) => due).length;
  }

  return { toNext, toGolden: (state) => nearest(state, piecesOf(state, "golden")) };
}

function stageOf(state) {
  const left = (kind) => piecesOf(state, kind).length;
  return progressOf(state, state.level) - left("key") - left("pad");
}

/** A thumb makes at most two turns in three steps. */
function mayTurn(turns, tick) {
  return !(turns?.tick === tick - 1 && turns.before?.tick === tick - 2);
}

/** Keeps the best of each of the furthest stages, with and without the golden fruit. */
function prune(nodes, guide, width) {
  const groups = new Map();
  for (const node of nodes) {
    const hasGolden = piecesOf(node.state, "golden").length === 0;
    const key = `${hasGolden} ${stageOf(node.state)}`;
    if (!groups.has(key)) groups.set(key, { hasGolden, stage: stageOf(node.state), nodes: [] });
    groups.get(key).nodes.push(node);
  }
  const best = (list, measure, count) =>
    list
      .map((node) => [measure(node.state) + node.count / 50, node])
      .sort(([one], [other]) => one - other)
      .slice(0, count)
      .map(([, node]) => node);
  return [true, false].flatMap((hasGolden) =>
    [...groups.values()]
      .filter((group) => group.hasGolden === hasGolden)
      .sort((one, other) => other.stage - one.stage)
      .slice(0, 3)
      .flatMap((group, rank) => [
        ...new Set([
          ...best(group.nodes, guide.toNext, width / (rank + 1)),
          ...(hasGolden ? [] : best(group.nodes, guide.toGolden, width / (rank + 1) / 2)),
        ]),
      ]),
  );
}

/** A short run that takes the golden fruit and finishes, as `[tick, direction]` commands, or nothing. */
export function searchLevel(start, width) {
  const guide = createGuide();
  const first = copyOf(start);
  snakeRules.applyCommand(first, [first.snakes[0].heading]);
  let nodes = [{ state: first, turns: undefined, count: 0 }];
  for (let tick = 0; tick < MOST_STEPS && nodes.length > 0; tick++) {
    const next = new Map();
    for (const { state, turns, count } of nodes) {
      const { heading, forced } = state.snakes[0];
      for (const way of [undefined, ...(forced || !mayTurn(turns, tick) ? [] : SIDEWAYS[heading])]) {
        const after = copyOf(state);
        if (way) snakeRules.applyCommand(after, [way]);
        advance(snakeRules, after);
        const [snake] = after.snakes;
        // A solution does not lean on the halo.
        if (after.outcome === "lost" || (snake.formerTail === null && after.eaten === state.eaten)) continue;
        const node = {
          state: after,
          turns: way ? { tick, way, before: turns } : turns,
          count: count + Number(Boolean(way)),
        };
        if (after.outcome === "won") {
          if (piecesOf(after, "golden").length > 0) continue;
          const commands = [];
          for (let turn = node.turns; turn; turn = turn.before) commands.unshift([turn.tick, turn.way]);
          return {
            commands: commands[0]?.[0] === 0 ? commands : [[0, start.snakes[0].heading], ...commands],
            ticks: tick + 1,
          };
        }
        const crates = piecesOf(after, "crate").map(({ cell }) => cell);
        const rest = after.snakes.slice(1).map(headOf);
        const key = `${cellsOf(snake).slice(0, 5)} ${tailOf(snake)} ${stageOf(after)} ${after.pieces.length} ${crates} ${rest} ${after.fruit.map(({ cell }) => cell)}`;
        if (!(next.get(key)?.count <= node.count)) next.set(key, node);
      }
    }
    nodes = prune(next.values(), guide, width);
  }
  return undefined;
}
