import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, OPPOSITE, SIDEWAYS, VECTORS } from "../../../../src/engine/direction.ts";
import { giveCommand } from "../../../../src/engine/run.ts";
import { SURPRISES } from "../../../../src/games/snake/definition/surprises.ts";
import { TWIST_NAMES } from "../../../../src/games/snake/rules/choices.ts";
import { pointOf, stepsBetween } from "../../../../src/games/snake/rules/grid.ts";
import { createRival } from "../../../../src/games/snake/rules/rival/index.ts";
import { headOf } from "../../../../src/games/snake/rules/snake.ts";
import { clashesOf, twistsFor } from "../../../../src/games/snake/rules/twists/index.ts";
import { playMatch } from "../../../bench/rival-match.ts";
import { playAlone } from "../../../bench/snake-player.ts";
import { setUps } from "./set-ups.ts";
import { begin, configOf, SEEDED } from "./support.ts";

// The checks read the public snapshot, and share no code with the rules.

const FLOOR = ["ice", "current", "bridge"];
const HARMLESS = ["key", "pad"];

/** The cell beside one, and what the snapshot has in each cell. */
function mapOf(now, wraps) {
  const { width, height } = now;
  const things = new Map([
    ...[...now.walls, ...now.poison].map((cell) => [String(cell), { kind: "wall" }]),
    ...now.pieces.map((piece) => [String(piece.cell), piece]),
  ]);
  const beside = ([x, y], way) => {
    const [nx, ny] = [x + VECTORS[way][0], y + VECTORS[way][1]];
    return wraps ? [(nx + width) % width, (ny + height) % height] : [nx, ny];
  };
  const at = ([x, y]) =>
    x < 0 || y < 0 || x >= width || y >= height ? { kind: "wall" } : things.get(`${x},${y}`);
  return { beside, at };
}

/** Whether any pose leads on for ever. */
function hasLoop(onwards) {
  const open = new Map(onwards);
  for (let size = 0; size !== open.size; ) {
    size = open.size;
    for (const [pose, nexts] of open) if (!nexts.some((next) => open.has(next))) open.delete(pose);
  }
  return open.size > 0;
}

/** The cells that a head can get to, bodies aside: none in a dead end. It opens the gates if it can get to every key. */
function inReach(now, wraps, walls = ["wall", "gate"]) {
  const { beside, at } = mapOf(now, wraps);
  const poses = new Map(
    now.snakes.map(({ cells, heading }) => [`${cells[0]} ${heading}`, [cells[0], heading]]),
  );
  const onwards = new Map();
  for (const [pose, [cell, heading]] of poses) {
    onwards.set(pose, []);
    const floor = FLOOR.includes(at(cell)?.kind) && at(cell).way !== OPPOSITE[heading] && at(cell);
    for (const way of floor
      ? [floor.way ?? heading]
      : DIRECTIONS.filter((way) => way !== OPPOSITE[heading])) {
      const next = beside(cell, way);
      const { kind, way: points } = at(next) ?? {};
      const isShut =
        kind === "shell" ? points !== OPPOSITE[way] : kind === "current" && points === OPPOSITE[way];
      if (walls.includes(kind) || isShut) continue;
      poses.set(`${next} ${way}`, [next, way]);
      onwards.get(pose).push(`${next} ${way}`);
    }
  }
  const cells = new Set([...poses.values()].map(([cell]) => String(cell)));
  const keys = now.pieces.filter(({ kind }) => kind === "key");
  const opens =
    walls.includes("gate") && keys.length > 0 && keys.every(({ cell }) => cells.has(String(cell)));
  if (opens) return inReach(now, wraps, ["wall"]);
  return hasLoop(onwards) ? cells : new Set();
}

function faultsOf(game, known) {
  const { state } = game;
  const now = game.now();
  const { beside, at } = mapOf(now, state.wraps);
  const faults = [];
  for (const piece of state.pieces.filter(({ scattered }) => scattered)) {
    const { kind, way } = piece;
    const cell = pointOf(state, piece.cell);
    const nearest = Math.min(...state.snakes.map((snake) => stepsBetween(state, headOf(snake), piece.cell)));
    if (!known.has(piece) && !HARMLESS.includes(kind) && nearest <= 4)
      faults.push(`a ${kind} appeared near a head`);
    known.add(piece);
    const isBarred = (side) =>
      ["wall", "gate", "mine", "skin", "shell"].includes(at(beside(cell, side))?.kind);
    const isCornered = (side) =>
      SIDEWAYS[side].some((turn) =>
        ["wall", "mine", "skin"].includes(at(beside(beside(cell, side), turn))?.kind),
      );
    if (FLOOR.includes(kind) && DIRECTIONS.some((side) => isBarred(side) || isCornered(side)))
      faults.push(`${kind} leads into a crash`);
    if (kind === "shell" && isBarred(way)) faults.push("a shell cannot be entered");
  }
  const reach = inReach(now, state.wraps);
  // A snake that has gone down a dead end reaches next to nothing, which is its own doing.
  const isDoomed = reach.size < state.room / 3;
  if (!isDoomed && now.fruit.some((cell) => !reach.has(String(cell)))) faults.push("a fruit is out of reach");
  return faults;
}

test("in any set-up nothing appears by surprise, fruit stays in reach, and only growth scores", () => {
  const seen = new Set();
  fc.assert(
    fc.property(setUps, fc.nat(), fc.constantFrom("easy", "medium"), (chosen, seed, strength) => {
      const game = begin(chosen, seed);
      const { state, run } = game;
      const players = [0, 1]
        .slice(0, state.mode.seats)
        .map((seat) => createRival(run.config, strength, seat));
      const known = new Set();
      let [longest, laidOut, doubleMeals] = [3, 0, 0];
      while (state.outcome === null && state.tick < 160 && !state.match?.rest) {
        if (
          state.tick % 8 === 0 ||
          state.pieces.some((piece) => piece.scattered && !known.has(piece)) ||
          laidOut !== state.grown
        ) {
          expect(faultsOf(game, known)).toEqual([]);
        }
        laidOut = state.grown;
        for (const [seat, player] of players.entries()) giveCommand(run, [player(state), seat]);
        const { eaten } = state;
        game.step();
        const { length } = state.snakes[0];
        longest = Math.max(longest, length);
        // Mirrored snakes that eat together score twice for one segment.
        doubleMeals += Number(state.eaten - eaten > 1);
        const beetles = run.config.twists.includes("bonus") ? 100 * Math.floor((longest - 3) / 5) : 0;
        expect(state.score).toBeLessThanOrEqual(10 * (length - 2 + doubleMeals) + beetles);
        if (state.mode.mirrored && state.outcome === null) {
          const [mine, image] = game.now().snakes.map(({ cells }) => cells);
          expect(image).toEqual(mine.map(([x, y]) => [state.width - 1 - x, state.height - 1 - y]));
        }
      }
      // Some of the room may be taken by pieces, or be the half turn of a cell that is.
      if (state.outcome === "won" && !state.match)
        expect(state.snakes[0].length).toBeGreaterThan(state.room / 5);
      for (const action of game.actions()) seen.add(action);
    }),
    { ...SEEDED, numRuns: Number(process.env.RUNS ?? 150) },
  );
  // Every piece must have acted, or the checks above would hold for nothing. The rival seldom loses a crate.
  seen.delete("layAgain");
  expect(seen.size).toBe(15);
});

test("twists that clash are refused by name, and the list is short", () => {
  const pairs = TWIST_NAMES.flatMap((one, index) =>
    clashesOf(one, TWIST_NAMES.slice(index)).map((other) => [one, other]),
  );
  expect(pairs.map((pair) => pair.join(" and "))).toEqual([
    "portals and crates",
    "portals and mirror",
    "twin and currents",
    "twin and mirror",
    "runaway and shells",
    "peaceful and mirror",
    "magnet and shells",
  ]);
  for (const twists of pairs)
    expect(() => configOf({ twists })).toThrow(`${twists.join(" and ")} do not combine`);
});

test("every surprise is a mix that can be played", () => {
  for (const twists of SURPRISES) expect(configOf({ twists }).twists).toHaveLength(twists.length);
});

// `npm run bench:twists` plays a hundred seeds.
test.each(TWIST_NAMES)("with %s alone on 16×26, a player who understands it eats 25 fruit", (twist) => {
  const fed = [0, 1, 2].filter(
    (seed) => playAlone({ board: "16x26", twists: [twist] }, seed, 25).run.state.eaten === 25,
  );
  expect(fed).toHaveLength(3);
});

test.each(twistsFor("duel"))("with %s, the rival eats and beats one that is weaker", (twist) => {
  const { run } = playMatch({ board: "12x12", twists: [twist] }, 1, ["easy", "hard"]);
  expect([run.state.outcome, run.state.eaten > 3]).toEqual(["lost", true]);
});
