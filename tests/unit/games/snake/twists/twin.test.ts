import { expect, test } from "vitest";
import { begin } from "../support.ts";

test("a fruit swaps head and tail, and the new head points away from its neck", () => {
  const game = begin({ twists: ["twin"] })
    .fruitAt([6, 11])
    .go("u");
  expect(game.now().snakes[0]).toEqual({
    cells: [
      [4, 12],
      [5, 12],
      [6, 12],
      [6, 11],
    ],
    heading: "left",
  });
  expect(game.fruitAt([2, 12]).step(2).now().snakes[0]).toEqual({
    cells: [
      [6, 12],
      [5, 12],
      [4, 12],
      [3, 12],
      [2, 12],
    ],
    heading: "right",
  });
});

test("queued turns are dropped", () => {
  const game = begin({ twists: ["twin"] })
    .fruitAt([6, 11])
    .give("up", "right")
    .step();
  expect(game.fruitAt([0, 0]).step().head()).toEqual([3, 12]);
});

test("with wrap, a neck across the edge is still behind the head", () => {
  const game = begin({ board: "8x8", twists: ["twin", "wrap"] })
    .fruitAt([2, 3])
    .go("rrrrrrr")
    .fruitAt([2, 4])
    .step();
  expect(game.now().snakes[0]).toEqual({
    cells: [
      [7, 4],
      [0, 4],
      [1, 4],
      [2, 4],
    ],
    heading: "left",
  });
});

test("with portals, a head whose neck is beyond a portal faces an open cell", () => {
  const game = begin({ twists: ["twin", "portals"] })
    .fruitAt([7, 12, { pair: 0 }], [2, 0, { pair: 0 }])
    .step();
  game.fruitAt([3, 12, { pair: 0 }]).step();
  expect(game.now().snakes[0]).toMatchObject({ heading: "left", cells: { 0: [2, 0] } });
});
