import { expect, test } from "vitest";
import { growFruit } from "../../../../../src/games/snake/rules/items.ts";
import { begin } from "../support.ts";

const bonus = () => begin({ board: "64x64", twists: ["bonus"] });
const critters = (game) => game.now().extras.length;

test("every fifth fruit brings a critter", () => {
  const game = bonus();
  expect(Array.from({ length: 10 }, () => critters(game.feed(1)))).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 1, 2]);
});

test("it stays 20 steps", () => {
  const game = bonus().feed(5).fruitAt([0, 0]).extraAt([1, 1]);
  expect([critters(game.step(19)), critters(game.step())]).toEqual([1, 0]);
});

test.each([
  [1, 100],
  [2, 95],
  [20, 5],
])("caught on step %i it is worth %i, and adds no length", (steps, points) => {
  const game = bonus()
    .feed(5)
    .fruitAt([0, 0])
    .extraAt([21 + steps, 32])
    .step(steps);
  expect([game.now().score, game.cells().length, critters(game)]).toEqual([50 + points, 8, 0]);
});

test("it gives way to fruit when there is no other cell", () => {
  const game = bonus().feed(5).fruitAt().extraAt([1, 1]);
  game.state.bodies.fill(1);
  growFruit(game.state);
  expect(game.now()).toMatchObject({ fruit: [[1, 1]], extras: [] });
});
