import { expect, test } from "vitest";
import { begin } from "../support.ts";

const twists = ["shells"];
const facing = (way) => begin({ twists }).fruitAt([7, 12]).piecesAt("shell", [7, 12, { way }]).step();

test("the fruit is eaten from the open side, and the shell goes with it", () => {
  const game = facing("left");
  expect([game.now().score, game.actions()]).toEqual([10, ["crack"]]);
  expect(game.pieces("shell")).toEqual(game.now().fruit);
});

test.each(["up", "right", "down"])("open %s, it is a wall from the left", (way) => {
  expect(facing(way).crash()).toBe("shell");
});

test("with portals, the head comes out of the other shell, whichever way that opens", () => {
  const game = begin({ twists: ["shells", "portals"] })
    .fruitAt([7, 12, { pair: 0 }], [2, 2, { pair: 0 }])
    .piecesAt("shell", [7, 12, { way: "left" }], [2, 2, { way: "up" }]);
  expect(game.step(2).head()).toEqual([3, 2]);
  expect(game.pieces("shell")).toEqual(game.now().fruit);
});
