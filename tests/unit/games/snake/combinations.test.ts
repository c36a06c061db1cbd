import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, OPPOSITE } from "../../../../src/engine/direction.ts";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../../../src/engine/replay-file.ts";
import { allRules } from "../../../../src/games/headless.ts";
import { setUps } from "./set-ups.ts";
import { begin, flood, SEEDED } from "./support.ts";

/** Mostly a chase of the fruit, with a burst of random keys now and then. */
const moves = fc.array(
  fc.oneof(
    { weight: 14, arbitrary: fc.constant(null) },
    { weight: 1, arbitrary: fc.array(fc.constantFrom(...DIRECTIONS, "faster", "slower"), { maxLength: 4 }) },
  ),
  { minLength: 250, maxLength: 250 },
);

function* play(game, script) {
  for (const keys of script) {
    if (game.state.outcome !== null) return;
    const before = game.now();
    if (keys) game.give(...keys).step();
    else game.chase();
    yield [before, game.now()];
  }
}

function faultsOf(now, { twists }, reachable) {
  const { width, height, fruit, poison, walls, extras = [], pieces, snakes } = now;
  const bodies = snakes.flatMap(({ cells }) => cells).map(String);
  const things = [...fruit, ...poison, ...walls, ...extras.map(({ cell }) => cell)].map(String);
  const cellsOf = (...kinds) =>
    pieces.filter(({ kind }) => kinds.includes(kind)).map(({ cell }) => String(cell));
  const mayCross = twists.includes("peaceful") || twists.includes("gaps") || cellsOf("bridge").length > 0;
  const standing = [
    ...cellsOf("key", "crate", "hedgehog", "mine", "skin"),
    ...cellsOf("gate").filter((cell) => !things.includes(cell)),
  ];
  const all = [...things, ...standing, ...(mayCross ? new Set(bodies) : bodies)];
  const exits = ([x, y]) =>
    [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]
      .map(([nx, ny]) =>
        twists.includes("wrap") ? [(nx + width) % width, (ny + height) % height] : [nx, ny],
      )
      .filter(
        (cell) =>
          reachable.has(String(cell)) &&
          !things.slice(fruit.length, fruit.length + poison.length).includes(String(cell)),
      );
  return [
    new Set(all).size < all.length && "two things share a cell",
    new Set(pieces.map(({ cell }) => String(cell))).size < pieces.length && "two pieces share a cell",
    cellsOf("pad", "ice", "current", "bridge").some((cell) => things.includes(cell)) &&
      "something lies on a floor piece",
    bodies.some((cell) => !reachable.has(cell)) && "a snake is off the open board",
    fruit.some((cell) => !reachable.has(String(cell)) || exits(cell).length < 2) &&
      "a fruit cannot be reached and left",
    now.score < 0 && "the score is below 0",
    twists.includes("peaceful") && now.outcome === "lost" && "a peaceful run was lost",
  ].filter(Boolean);
}

test("any twists, mode and maze keep the board sound, and a replay gives the same state", () => {
  const seen = { meals: 0, won: 0, lost: 0 };
  fc.assert(
    fc.property(setUps, fc.nat(), moves, (chosen, seed, script) => {
      const game = begin(chosen, seed);
      const { config } = game.run;
      const reachable = new Set(
        game
          .now()
          .snakes.flatMap(({ cells }) => [
            ...flood(game.state, cells[0], game.now().walls, config.twists.includes("wrap")),
          ]),
      );
      for (const [, now] of play(game, script)) {
        expect(faultsOf(now, config, reachable)).toEqual([]);
        if (now.outcome === null && !game.state.match?.rest)
          expect(now.fruit.length + game.pieces("crate").length).toBeGreaterThan(0);
      }
      seen.meals += game.state.eaten;
      if (game.state.outcome) seen[game.state.outcome] += 1;
      const file = writeReplayFile(replayOf(game.run), game.state.score);
      expect(playOut(readReplayFile(file, allRules).replay).state).toEqual(game.state);
    }),
    { ...SEEDED, numRuns: 300 },
  );
  // The runs must get somewhere, or the checks above would hold for nothing.
  expect(seen.meals).toBeGreaterThan(2000);
  expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(5);
});

test("without twists the head moves one cell and never back, and the length follows the score", () => {
  fc.assert(
    fc.property(fc.constantFrom("classic", "speed-up", "orchard"), fc.nat(), moves, (mode, seed, script) => {
      for (const [before, now] of play(begin({ mode, board: "10x10" }, seed), script)) {
        const [[was], [is]] = [before.snakes, now.snakes];
        expect(is.heading).not.toBe(OPPOSITE[was.heading]);
        expect(is.cells).toHaveLength(3 + now.score / 10);
        if (now.outcome === "lost") return;
        expect(Math.abs(is.cells[0][0] - was.cells[0][0]) + Math.abs(is.cells[0][1] - was.cells[0][1])).toBe(
          1,
        );
        expect(is.cells.slice(1)).toEqual(was.cells.slice(0, is.cells.length - 1));
      }
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test("a copy of a state goes on exactly as the original does", () => {
  fc.assert(
    fc.property(setUps, fc.nat(), moves, (chosen, seed, script) => {
      const [original, copy] = [begin(chosen, seed), begin(chosen, seed + 1)];
      Array.from(play(original, script.slice(0, 20)));
      Object.assign(copy.state, structuredClone(original.state));
      expect([...play(copy, script.slice(20, 60))]).toEqual([...play(original, script.slice(20, 60))]);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
