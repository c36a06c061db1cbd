import { expect, test } from "vitest";
import { partnerOf } from "../../../../../src/games/snake/rules/twists/portals.ts";
import { begin } from "../support.ts";

const twists = ["portals"];
const partners = ({ state }) => state.fruit.map((fruit) => state.fruit.indexOf(partnerOf(state, fruit)));

test.each([1, 3, 5])("fruit %i is that many pairs", (fruit) => {
  expect(partners(begin({ twists, fruit }))).toEqual(
    Array.from({ length: 2 * fruit }, (_, index) => index ^ 1),
  );
});

test("eating one brings the head out at the other, still heading the same way, and a new pair appears", () => {
  const game = begin({ twists })
    .fruitAt([7, 12, { pair: 0 }], [2, 2, { pair: 0 }])
    .step();
  expect(game.cells()).toEqual([
    [2, 2],
    [6, 12],
    [5, 12],
    [4, 12],
  ]);
  expect(game.now().score).toBe(10);
  expect(partners(game)).toEqual([1, 0]);
  expect(game.fruitAt([20, 20]).step(3).cells()).toEqual([
    [5, 2],
    [4, 2],
    [3, 2],
    [2, 2],
  ]);
});

test("each fruit leads to its own partner", () => {
  const game = begin({ twists, fruit: 3 }).fruitAt(
    [1, 1, { pair: 0 }],
    [7, 12, { pair: 1 }],
    [3, 3, { pair: 0 }],
    [9, 9, { pair: 1 }],
  );
  expect(game.step().head()).toEqual([9, 9]);
  expect(game.now().fruit.slice(0, 2)).toEqual([
    [1, 1],
    [3, 3],
  ]);
});

test("a lone fruit is ordinary", () => {
  expect(
    begin({ twists })
      .fruitAt([7, 12, { pair: 0 }])
      .step()
      .cells(),
  ).toEqual([
    [7, 12],
    [6, 12],
    [5, 12],
    [4, 12],
  ]);
});
