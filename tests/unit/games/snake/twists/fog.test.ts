import { expect, test } from "vitest";
import { cellAt } from "../../../../../src/games/snake/rules/grid.ts";
import { fog } from "../../../../../src/games/snake/rules/twists/fog.ts";
import { begin } from "../support.ts";

const lit = ({ state }, ...points) => points.map((point) => fog.light(state).has(cellAt(state, point)));

test("only the cells near the head and near fruit are lit", () => {
  const game = begin({ twists: ["fog"] });
  expect(lit(game, [6, 12], [9, 12], [8, 10], [18, 12], [19, 13])).toEqual([true, true, true, true, true]);
  expect(lit(game, [10, 12], [9, 9], [20, 12], [0, 0])).toEqual([false, false, false, false]);
});

test("with wrap the light crosses the edge", () => {
  const across = (twists) => lit(begin({ twists }).go("u".repeat(12)), [6, 23]);
  expect([across(["fog"]), across(["fog", "wrap"])]).toEqual([[false], [true]]);
});

test("it changes nothing but what can be seen", () => {
  const [foggy, clear] = [begin({ twists: ["fog"] }), begin()];
  for (let step = 0; step < 100; step++) expect(foggy.chase().now()).toMatchObject(clear.chase().now());
});
