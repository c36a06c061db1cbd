import { expect, test } from "vitest";
import { duel } from "../duelling.ts";
import { begin } from "../support.ts";

const grown = (twists, fruit) => begin({ twists }).feed(fruit).fruitAt([0, 0]);

test("a head crosses the body at every second cell that it laid, and crashes at the others", () => {
  expect([4, 5, 6, 7].map((fruit) => grown(["gaps"], fruit).go("uld").crash())).toEqual([
    "self",
    null,
    "self",
    null,
  ]);
  expect(grown([], 5).go("uld").crash()).toBe("self");
});

test("a gap stays where it is until the tail has passed", () => {
  const game = grown(["gaps"], 9).go("uullldd");
  expect([game.crash(), game.head(), game.actions()]).toEqual([null, [12, 12], ["gap"]]);
});

test("two heads cannot swap places through gaps", () => {
  expect(
    duel({ twists: ["gaps"] })
      .fruitAt([0, 11])
      .lay("4,5 3,5 2,5", "5,5 6,5 7,5")
      .step()
      .crashed(),
  ).toEqual([true, true]);
});
