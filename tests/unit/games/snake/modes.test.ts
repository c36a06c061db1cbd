import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { growFruit } from "../../../../src/games/snake/rules/fruit.ts";
import { cellAt } from "../../../../src/games/snake/rules/grid.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { growPoison } from "../../../../src/games/snake/rules/placement.ts";
import { begin, flood, SEEDED } from "./support.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe("Speed-up", () => {
  const mode = "speed-up";

  test("starts on 22x22 at [8, 8], heading left", () => {
    expect(begin({ mode }).now()).toMatchObject({
      width: 22,
      height: 22,
      snakes: [
        {
          cells: [
            [8, 8],
            [9, 8],
            [10, 8],
          ],
          heading: "left",
        },
      ],
    });
  });

  test.each([
    [2, 370],
    [3, 270],
    [5, 270],
    [6, 200],
    [8, 200],
    [9, 100],
    [200, 100],
  ])("at length %i a step takes %i ms", (length, stepMs) => {
    const game = begin({ mode });
    game.state.snakes[0].length = length;
    expect(game.now().stepMs).toBe(stepMs);
  });

  test("has no speed to change", () => {
    expect(begin({ mode }).give("faster", "normal-speed").run.commands).toEqual([]);
  });

  test("puts its first fruit at random, with x and y from 2 to 19", () => {
    const places = seeds(400).map((seed) => begin({ mode }, seed).now().fruit[0]);
    for (const axis of [0, 1]) {
      const values = places.map((place) => place[axis]);
      expect([Math.min(...values), Math.max(...values)]).toEqual([2, 19]);
    }
  });

  test("puts fruit by the edge once no other cell is free", () => {
    const game = begin({ mode }).fruitAt();
    for (let y = 2; y < 20; y++)
      for (let x = 2; x < 20; x++) game.state.bodies[cellAt(game.state, [x, y])] = 1;
    growFruit(game.state);
    expect(game.now().fruit[0].some((value) => value < 2 || value > 19)).toBe(true);
  });
});

describe("Orchard", () => {
  const mode = "orchard";

  test.each([
    [undefined, 100, 1],
    ["beginner", 100, 1],
    ["intermediate", 50, 1],
    ["advanced", 50, 2],
  ])(
    "level %s takes %i ms a step, and has %i poison at the start and for each fruit",
    (level, stepMs, poison) => {
      const game = begin({ mode, level });
      expect(game.now()).toMatchObject({ width: 24, height: 24, stepMs });
      expect(game.cells()).toEqual([
        [6, 12],
        [5, 12],
        [4, 12],
      ]);
      const first = game.now().poison;
      expect(first).toHaveLength(poison);
      expect(game.feed(2).now().poison).toHaveLength(3 * poison);
      expect(game.now().poison.slice(0, poison)).toEqual(first);
    },
  );

  test("puts its first fruit at random, and its first poison off the starting row", () => {
    const starts = seeds(300).map((seed) => begin({ mode, level: "advanced", board: "10x10" }, seed).now());
    expect(new Set(starts.map(({ fruit }) => String(fruit))).size).toBeGreaterThan(80);
    expect(starts.flatMap(({ poison }) => poison).filter(([, y]) => y === 5)).toEqual([]);
  });

  test("poison is deadly", () => {
    const game = seeds(500)
      .map((seed) => begin({ mode }, seed))
      .find((run) => run.now().poison[0][0] === 6 && run.now().poison[0][1] < 12);
    const [, y] = game.now().poison[0];
    expect(
      game
        .fruitAt([0, 0])
        .go("u".repeat(12 - y))
        .now().outcome,
    ).toBe("lost");
    expect(game.head()).toEqual([6, y + 1]);
  });

  test("poison keeps its distances and never seals off a cell, until no cell qualifies", () => {
    const side = fc.integer({ min: 8, max: 18 });
    const ground = fc.oneof(
      fc.tuple(side, side).map((sides) => ({ board: sides.join("x") })),
      fc.constantFrom(...MAZES.map(({ maze }) => ({ maze }))),
    );
    fc.assert(
      fc.property(ground, fc.boolean(), fc.nat(), (choices, wraps, seed) => {
        const game = begin({ mode, level: "advanced", twists: wraps ? ["wrap"] : [], ...choices }, seed);
        for (let fruit = 0; fruit < 45; fruit++) growPoison(game.state);
        const now = game.now();
        const { width, height, poison, walls } = now;
        const gap = (a, b, length) =>
          wraps ? Math.min(Math.abs(a - b), length - Math.abs(a - b)) : Math.abs(a - b);
        const [headX, headY] = game.head();
        for (const [x, y] of poison) {
          expect(gap(x, headX, width) + gap(y, headY, height)).toBeGreaterThanOrEqual(4);
          expect(x > 0 && y > 0 && x < width - 1 && y < height - 1).toBe(true);
          expect(
            [...poison, ...walls].filter(([ox, oy]) => Math.abs(ox - x) <= 1 && Math.abs(oy - y) <= 1),
          ).toEqual([[x, y]]);
        }
        expect(flood(now, game.head(), [...walls, ...poison], wraps).size).toBe(
          width * height - walls.length - poison.length,
        );
        growPoison(game.state);
        expect(game.now().poison).toEqual(poison);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});
