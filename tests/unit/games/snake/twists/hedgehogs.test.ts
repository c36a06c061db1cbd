import { expect, test } from "vitest";
import { begin, inYard } from "../support.ts";

const trail = (game, steps) => Array.from({ length: steps }, () => game.step().pieces("hedgehog")[0].join());

test("it walks a cell every second step, and turns back at anything", () => {
  for (const mark of "#~k!") {
    expect(trail(inYard(`..> . . .h.${mark}`), 6)).toEqual(["1,3", "2,3", "2,3", "2,3", "2,3", "1,3"]);
  }
  expect(trail(inYard("...i . ..>").feed(3), 3)).toEqual(["3,1", "3,1", "3,0"]);
});

test("a head that enters its cell crashes, even on a step when it would have walked on", () => {
  const game = inYard(". ..>.h").step(2);
  expect([game.crash(), game.pieces("hedgehog")]).toEqual(["hedgehog", [[4, 1]]]);
});

test("there is one, and one more with every fifth fruit", () => {
  const game = begin({ twists: ["hedgehogs"] });
  const count = () => game.pieces("hedgehog").length;
  expect([count(), game.feed(4) && count(), game.feed(1) && count()]).toEqual([1, 1, 2]);
});

test("no fruit appears beyond one that can never leave a doorway", () => {
  const behindDoor = (mark) =>
    inYard(`${"......# ".repeat(4)} ..>...${mark} ${"......# ".repeat(4)}`).state.fruitCells[11];
  expect(["i", "h"].map(behindDoor)).toEqual([0, 1]);
});
