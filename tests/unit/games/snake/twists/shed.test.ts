import { expect, test } from "vitest";
import { begin } from "../support.ts";

const shedding = () =>
  begin({ twists: ["shed"], board: "40x24" })
    .feed(3)
    .fruitAt([1, 1]);

test("every third fruit leaves a skin where the snake lay, once the body has left", () => {
  const game = shedding();
  const lay = game.cells();
  expect(game.pieces("skin")).toEqual([]);
  expect(game.step().pieces("skin")).toEqual([lay.at(-1)]);
  expect(game.step(5).pieces("skin")).toEqual(lay.toReversed());
  expect(
    begin({ twists: ["shed"] })
      .feed(2)
      .fruitAt([1, 1])
      .step(8)
      .pieces("skin"),
  ).toEqual([]);
});

test("it stays soft, and can be crossed, while a head is near", () => {
  const game = shedding().go("ulllddrr");
  expect(game.crash()).toBeNull();
  expect(game.pieces("skin")).not.toContainEqual([10, 12]);
});

test("it is a wall for 30 steps", () => {
  expect(shedding().step(6).go("ullllllld").crash()).toBe("skin");
  const game = shedding().step(20).go("u").go("l".repeat(9));
  expect(game.pieces("skin")).toHaveLength(6);
  expect([game.step().pieces("skin").length, game.step(5).pieces("skin").length]).toEqual([5, 0]);
});

test("with a twin it stays soft near the tail too, which may be the head at any moment", () => {
  const game = begin({ twists: ["shed", "twin"], board: "40x24" });
  game.state.eaten = 2;
  game.fruitAt([11, 12]).step().fruitAt([1, 1]).go("uuuuuuu");
  // The tail is at 8,8, four steps from the skin's last cell.
  expect(game.pieces("skin").map(([x]) => x)).toEqual([11, 10, 9]);
});
