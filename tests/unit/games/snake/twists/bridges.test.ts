import { expect, test } from "vitest";
import { duel } from "../duelling.ts";
import { begin, inYard } from "../support.ts";

/** It has just come over the cell 5,3, and is six long. */
const over = (mark) =>
  inYard(`. . . ..>..${mark}`).feed(2).fruitAt([11, 8]).go("rr").fruitAt([6, 2]).go("u").fruitAt([11, 8]);

test("a head crosses a body that lies the other way on a bridge, and cannot turn there", () => {
  expect(over(".").go("ld").crash()).toBe("self");
  const game = over("+").go("ld").give("left").step();
  expect([game.crash(), game.head()]).toEqual([null, [5, 4]]);
});

test("it cannot cross one that lies the same way", () => {
  const meeting = (other) =>
    duel().fruitAt([0, 11]).lay("4,5 3,5 2,5", other).piecesAt("bridge", [5, 5]).step();
  expect(meeting("5,6 5,5 5,4 5,3").crashed()).toEqual([false, false]);
  // The other came onto the bridge through a portal beside it.
  expect(meeting("7,5 6,5 5,5 9,9 9,10").crashed()).toEqual([true, false]);
});

test("there is one, and one more with each fruit", () => {
  const game = begin({ twists: ["bridges"] });
  expect([game.pieces("bridge").length, game.feed(3).pieces("bridge").length]).toEqual([1, 4]);
});
