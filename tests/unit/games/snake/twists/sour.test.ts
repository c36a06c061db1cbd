import { expect, test } from "vitest";
import { graceMs } from "../../../../../src/games/snake/definition/controller.ts";
import { begin } from "../support.ts";

const sour = (choices) => begin({ twists: ["sour"], ...choices }).fruitAt([0, 0]);

test("a sour fruit is on the board, and moves when a fruit is eaten", () => {
  const game = sour().extraAt([1, 1]);
  expect(game.step().now().extras).toEqual([{ twist: "sour", cell: [1, 1] }]);
  expect(game.feed(1).now().extras).toHaveLength(1);
  expect(game.now().extras[0].cell).not.toEqual([1, 1]);
});

test("eating it costs a segment and 10 points, and another appears", () => {
  const game = sour().feed(2).fruitAt([0, 0]).extraAt([9, 12]).step();
  expect(game.now()).toMatchObject({ score: 10, outcome: null, extras: [{ twist: "sour" }] });
  expect(game.cells()).toEqual([
    [9, 12],
    [8, 12],
    [7, 12],
    [6, 12],
  ]);
});

test("the score stops at 0, and at length 2 it ends the run, after the wait for a saving turn", () => {
  const game = sour().extraAt([7, 12]).step();
  expect([game.now().score, game.cells().length]).toEqual([0, 2]);
  expect(graceMs(game.extraAt([8, 12]).state)).toBe(80);
  expect(game.step().now().outcome).toBe("lost");
});

test("in Speed-up, length 2 is slower", () => {
  expect(sour({ mode: "speed-up" }).extraAt([7, 8]).step().now().stepMs).toBe(370);
});

test("with Peaceful it cannot end the run", () => {
  const game = sour({ twists: ["sour", "peaceful"] })
    .extraAt([7, 12])
    .step()
    .extraAt([8, 12])
    .step();
  expect([game.now().outcome, game.cells()]).toEqual([
    null,
    [
      [8, 12],
      [7, 12],
    ],
  ]);
});
