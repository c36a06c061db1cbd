import { expect, test } from "vitest";
import { begin, inYard } from "../support.ts";

test("a head leaves a current the way that it points, and turns wait until it is off", () => {
  const game = inYard(". ..>d ...d").step().give("left");
  expect(game.step(2).head()).toEqual([3, 3]);
  expect(game.step().head()).toEqual([2, 3]);
});

test("on a current, the way that the head came in is a turn", () => {
  expect(inYard(". ..>d").step().give("right").step(2).head()).toEqual([4, 2]);
});

test("a waiting turn that the current makes or reverses is dropped", () => {
  for (const turn of ["down", "up"]) {
    const game = inYard(". ..>rd").step().give(turn, "right").step(3);
    expect([game.crash(), game.head()]).toEqual([null, [5, 2]]);
  }
});

test("against its arrow it is a wall", () => {
  expect(inYard(". ..>l").step().crash()).toBe("current");
});

test("a twin's new head is not carried into its own neck", () => {
  const game = inYard(". ..>r", { twists: ["twin"] })
    .fruitAt([6, 1])
    .step(4);
  expect(game.head()).toEqual([3, 1]);
  expect(game.fruitAt([11, 8]).go("d").crash()).toBeNull();
});

test("short runs are laid again with every fifth fruit", () => {
  const game = begin({ twists: ["currents"] });
  const first = game.pieces("current");
  expect(first.length).toBeGreaterThan(20);
  expect(game.feed(4).pieces("current")).toEqual(first);
  expect(game.feed(1).pieces("current")).not.toEqual(first);
});
