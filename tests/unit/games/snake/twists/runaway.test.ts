import { expect, test } from "vitest";
import { begin, maze } from "../support.ts";

function trail(game, steps) {
  return Array.from({ length: steps }, () => game.step().now().fruit[0].join());
}

test("fruit moves one cell every second step, and bounces off the edge", () => {
  const game = begin({ twists: ["runaway"] }).fruitAt([22, 3, { drift: "right" }]);
  expect(trail(game, 6)).toEqual(["22,3", "23,3", "23,3", "22,3", "22,3", "21,3"]);
});

test("it bounces off a snake", () => {
  const game = begin({ twists: ["runaway"] }).fruitAt([7, 11, { drift: "down" }]);
  expect(trail(game, 2)).toEqual(["7,11", "7,10"]);
});

test("with wrap it crosses the edge", () => {
  expect(trail(begin({ twists: ["runaway", "wrap"] }).fruitAt([23, 3, { drift: "right" }]), 2)).toEqual([
    "23,3",
    "0,3",
  ]);
});

test("it keeps to the cells where fruit may appear", () => {
  const speedUp = begin({ mode: "speed-up", twists: ["runaway"] }).fruitAt([19, 3, { drift: "right" }]);
  expect(trail(speedUp, 2)).toEqual(["19,3", "18,3"]);
  const pocket = maze(`###.#### ${"........ ".repeat(6)} ..>.....`);
  expect(trail(begin({ maze: pocket, twists: ["runaway"] }).fruitAt([3, 1, { drift: "up" }]), 2)).toEqual([
    "3,1",
    "3,2",
  ]);
});
