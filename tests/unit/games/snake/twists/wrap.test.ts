import { expect, test } from "vitest";
import { begin, maze } from "../support.ts";

const wrapped = () => begin({ board: "8x8", twists: ["wrap"] }).fruitAt([7, 7]);

test.each([
  ["right", "rrrrrr", [0, 4]],
  ["top", "uuuuu", [2, 7]],
  ["bottom", "dddd", [2, 0]],
  ["left", "ulll", [7, 3]],
])("leaving by the %s edge enters at the opposite one", (_, path, head) => {
  const game = wrapped().go(path);
  expect([game.head(), game.now().outcome]).toEqual([head, null]);
});

test("a wall on the far side is still a wall", () => {
  const walled = maze(`#....>.. ${"........ ".repeat(7)}`);
  expect(
    begin({ maze: walled, twists: ["wrap"] })
      .fruitAt([4, 4])
      .step(3)
      .now().outcome,
  ).toBe("lost");
});
