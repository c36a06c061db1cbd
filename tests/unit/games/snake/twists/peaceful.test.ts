import { expect, test } from "vitest";
import { pick, seedRandom } from "../../../../../src/engine/random.ts";
import { graceMs } from "../../../../../src/games/snake/definition/controller.ts";
import { begin, maze } from "../support.ts";

const twists = ["peaceful"];

test("the snake waits in front of the edge, with no delay, until it is turned", () => {
  const game = begin({ board: "8x8", twists }).go("uuuuuuu");
  expect(game.now()).toMatchObject({
    tick: 7,
    outcome: null,
    snakes: [
      {
        cells: [
          [2, 0],
          [2, 1],
          [2, 2],
        ],
      },
    ],
  });
  expect(graceMs(game.state)).toBe(0);
  expect(game.go("l").head()).toEqual([1, 0]);
});

test("it passes over itself", () => {
  const game = begin({ twists }).feed(3).fruitAt([0, 0]).go("uldd");
  expect(game.cells()).toEqual([
    [8, 13],
    [8, 12],
    [8, 11],
    [9, 11],
    [9, 12],
    [8, 12],
  ]);
});

test("it can back out of a dead end by turning twice", () => {
  const pocket = maze(`####.### ${"........ ".repeat(2)} ....^... ${"........ ".repeat(4)}`);
  expect(begin({ maze: pocket, twists }).fruitAt([0, 7]).go("uuuuldd").head()).toEqual([4, 2]);
});

test.each([[{}], [{ mode: "orchard" }]])("it is won at the length that would fill the board", (choices) => {
  const game = begin({ board: "8x8", twists, ...choices });
  const random = seedRandom(1);
  while (game.state.outcome === null && game.state.tick < 100_000) game.go(pick(random, [..."udlr"]));
  expect(game.now().outcome).toBe("won");
  expect(game.cells()).toHaveLength(64 - game.now().poison.length);
});
