import { describe, expect, test } from "vitest";
import { graceMs } from "../../../../src/games/snake/definition/controller.ts";
import { category } from "../../../../src/games/snake/definition/options.ts";
import { begin } from "./support.ts";

describe("the start", () => {
  test("is a quarter of the way across a 24x24 board, facing the first fruit", () => {
    expect(begin().now()).toEqual({
      game: "snake",
      tick: 0,
      score: 0,
      elapsedMs: 0,
      outcome: null,
      width: 24,
      height: 24,
      stepMs: 200,
      pieces: [],
      snakes: [
        {
          cells: [
            [6, 12],
            [5, 12],
            [4, 12],
          ],
          heading: "right",
        },
      ],
      fruit: [[18, 12]],
      poison: [],
      walls: [],
    });
  });

  test.each([
    ["8x8", [2, 4], [6, 4]],
    ["11x9", [2, 4], [8, 4]],
    ["16x26", [4, 13], [12, 13]],
    ["64x64", [16, 32], [48, 32]],
  ])("rounds down on %s", (board, head, fruit) => {
    const game = begin({ board });
    expect([game.head(), game.now().fruit]).toEqual([head, [fruit]]);
  });
});

describe("turns", () => {
  test("a fast U-turn takes two steps", () => {
    expect(begin().give("up", "left").step(2).cells()).toEqual([
      [5, 11],
      [6, 11],
      [6, 12],
    ]);
  });

  test("a fast sidestep takes two steps", () => {
    expect(begin().give("up", "right").step(2).cells()).toEqual([
      [7, 11],
      [6, 11],
      [6, 12],
    ]);
  });

  test.each([
    ["the same as the heading", ["right"], []],
    ["opposite to the heading", ["left"], []],
    ["the same as the turn before it", ["up", "up"], ["up"]],
    ["opposite to the turn before it", ["up", "down"], ["up"]],
    ["a third", ["up", "left", "down"], ["up", "left"]],
  ])("a turn that is %s is dropped", (_, given, kept) => {
    expect(begin().give(...given).run.commands).toEqual(kept.map((name) => [0, name]));
  });

  test("the heading is the last step's, not a waiting turn", () => {
    expect(begin().give("up").now().snakes[0].heading).toBe("right");
  });
});

describe("eating", () => {
  test("scores 10, leaves the tail where it is and replaces the fruit on the same step", () => {
    const game = begin({ board: "10x10" }).step(5);
    expect(game.now().score).toBe(10);
    expect(game.cells()).toEqual([
      [7, 5],
      [6, 5],
      [5, 5],
      [4, 5],
    ]);
    expect(game.now().fruit).toHaveLength(1);
    expect(game.cells()).not.toContainEqual(game.now().fruit[0]);
  });

  test("puts the new fruit on every free cell about equally often, even for neighbouring seeds", () => {
    const counts = new Map();
    for (let seed = 0; seed < 6000; seed++) {
      const cell = String(begin({ board: "8x8" }, seed).step(4).now().fruit[0]);
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    expect(counts.size).toBe(60);
    // The 99.9th percentile for 59 degrees of freedom.
    expect(chiSquared).toBeLessThan(98.3);
  });

  test.each([3, 5])("keeps %i fruit on the board", (fruit) => {
    const game = begin({ board: "10x10", fruit });
    expect(game.now().fruit).toHaveLength(fruit);
    expect(game.now().fruit[0]).toEqual([7, 5]);
    expect(game.step(5).now().fruit).toHaveLength(fruit);
  });
});

describe("crashing", () => {
  test("into the edge counts as a tick, and leaves the snake where it was", () => {
    const game = begin({ board: "8x8" }).go("uuuu");
    const before = game.cells();
    expect(game.step().now()).toMatchObject({ outcome: "lost", tick: 5, elapsedMs: 1000 });
    expect(game.cells()).toEqual(before);
  });

  test("into the body loses", () => {
    expect(begin().feed(2).fruitAt([0, 0]).go("uld").now().outcome).toBe("lost");
  });

  test("the cell that the tail leaves is free", () => {
    expect(begin().feed(1).fruitAt([0, 0]).go("uldruldr").now().outcome).toBeNull();
  });

  test("a fatal step waits 80 ms longer, until a turn saves it", () => {
    const game = begin({ board: "8x8" }).go("uuu");
    expect(graceMs(game.state)).toBe(0);
    expect(graceMs(game.step().state)).toBe(80);
    expect(game.now().stepMs).toBe(200);
    expect(graceMs(game.give("right").state)).toBe(0);
  });
});

test("going round a cycle fills the whole board and wins", () => {
  const game = begin({ board: "8x8" }, 7);
  while (game.state.outcome === null) {
    const [x, y] = game.head();
    if (x === 0) game.go(y === 0 ? "r" : "u");
    else if (y % 2 === 0) game.go(x === 7 ? "d" : "r");
    else game.go(x === 1 && y < 7 ? "d" : "l");
  }
  expect(game.now()).toMatchObject({ outcome: "won", score: 610, fruit: [] });
  expect(new Set(game.cells().map(String)).size).toBe(64);
  expect(game.state.splits).toHaveLength(2);
});

describe("speed", () => {
  test.each([
    [1, 410],
    [15, 200],
    [25, 50],
  ])("%i makes a step of %i ms", (speed, stepMs) => {
    expect(begin({ speed }).now().stepMs).toBe(stepMs);
  });

  test("changes by one, or to 15, and stays within 1 to 25", () => {
    expect(begin({ speed: 24 }).give("faster", "faster").now().stepMs).toBe(50);
    expect(begin({ speed: 2 }).give("slower", "slower").now().stepMs).toBe(410);
    expect(begin({ speed: 3 }).give("normal-speed").now().stepMs).toBe(200);
  });

  test("play time is the sum of the steps' durations", () => {
    expect(begin().step().give("faster").step(2).give("slower", "slower").step().now().elapsedMs).toBe(
      200 + 2 * 185 + 215,
    );
  });

  test("a score is listed with the slowest speed at which it took a step", () => {
    const game = begin({ speed: 20 }).step().give("slower", "faster").step();
    expect(category(game.state).speed).toBe("20–25");
    expect(category(game.give("slower").step().give("faster").step().state).speed).toBe("11–19");
    expect(category(begin({ speed: 10 }).give("faster").step().state).speed).toBe("11–19");
    expect(category(begin({ speed: 10 }).step().state).speed).toBe("1–10");
  });
});
