import { expect, test } from "vitest";
import { duel } from "../duelling.ts";
import { begin } from "../support.ts";

const twists = ["magnet"];
/** The head is at 7,12 after the step. */
const pulled = (...fruit) =>
  begin({ twists })
    .fruitAt(...fruit)
    .step()
    .now().fruit;

test("after the head has moved, fruit within three cells comes a cell nearer", () => {
  expect(pulled([10, 12], [7, 9], [11, 12], [9, 10])).toEqual([
    [9, 12],
    [7, 10],
    [11, 12],
    [9, 10],
  ]);
});

test("it comes into the head's lane where it can, and is eaten only by entering its cell", () => {
  expect(pulled([8, 11])).toEqual([[8, 12]]);
  expect(pulled([7, 11])).toEqual([[7, 11]]);
});

test("it comes only onto a free cell", () => {
  const game = begin({ twists }).fruitAt([10, 12]).piecesAt("ice", [9, 12]).step();
  expect(game.now().fruit).toEqual([[10, 12]]);
});

test("two heads that are as near as each other hold it still", () => {
  const game = duel({ twists }).lay("2,5 1,5 0,5", "8,5 9,5 10,5").fruitAt([5, 5]).step();
  expect(game.now().fruit).toEqual([[5, 5]]);
});
