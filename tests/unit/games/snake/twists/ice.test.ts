import { expect, test } from "vitest";
import { begin, inYard } from "../support.ts";

test("a head on ice cannot turn, and both waiting turns are made once it is off", () => {
  const game = inYard(". ..>~~").step().give("down", "left");
  expect(game.step(2).head()).toEqual([5, 1]);
  expect(game.events.filter(({ type }) => type === "turned")).toEqual([]);
  expect(game.step(2).head()).toEqual([4, 2]);
});

test("it slides into a wall, where a peaceful snake waits and may turn", () => {
  expect(inYard(". ..>~#").go("rd").crash()).toBe("wall");
  expect(
    inYard(". ..>~#", { twists: ["peaceful"] })
      .go("rd")
      .step()
      .head(),
  ).toEqual([3, 2]);
});

test("patches stay for the whole run", () => {
  const game = begin({ twists: ["ice"] });
  const first = game.pieces("ice");
  expect(first.length).toBeGreaterThan(40);
  expect(game.feed(5).pieces("ice")).toEqual(first);
});

test("on ice the opposite turn replaces the one that waits", () => {
  expect(inYard("..>~~~").step().give("up").step().give("down").step(3).head()).toEqual([6, 1]);
});
