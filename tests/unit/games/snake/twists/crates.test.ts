import { expect, test } from "vitest";
import { duel } from "../duelling.ts";
import { begin, inYard } from "../support.ts";

test("the head pushes a crate, and on a pad it becomes a fruit", () => {
  const game = inYard(". ..>c.p").go("r");
  expect([game.head(), game.pieces("crate")]).toEqual([[3, 1], [[4, 1]]]);
  expect(game.go("r").now()).toMatchObject({
    pieces: [],
    score: 0,
    fruit: [
      [11, 8],
      [5, 1],
    ],
  });
  expect(game.go("r").now()).toMatchObject({ score: 10, fruit: [[11, 8]] });
});

test.each(["#", "c", "~", "k", "!"])("with %s beyond it, it is a wall", (mark) => {
  const game = inYard(`. ..>c${mark}`).go("r");
  expect([game.crash(), game.head()]).toEqual(["crate", [2, 1]]);
});

test("so it is at the edge, unless the board wraps", () => {
  expect(inYard("..c ..>").go("u").crash()).toBe("crate");
  expect(
    inYard("..c ..>", { twists: ["wrap"] })
      .go("u")
      .pieces("crate"),
  ).toEqual([[2, 8]]);
});

test("each fruit comes as a crate and a pad, and the run is not won for want of fruit", () => {
  const game = begin({ twists: ["crates"], fruit: 3 }).step();
  expect([game.pieces("crate").length, game.pieces("pad").length]).toEqual([3, 3]);
  expect(game.now()).toMatchObject({ fruit: [], outcome: null });
});

test("a crate that is pushed against the edge is laid again, and its pad stays", () => {
  const game = begin({ twists: ["crates"] })
    .piecesAt("pad", [15, 15, { scattered: true }])
    .piecesAt("crate", [6, 2, { scattered: true }])
    .go("uuuuuuuuuu");
  expect(game.pieces("crate")).toEqual([[6, 1]]);
  expect(game.go("u").actions()).toEqual(["push", "push", "layAgain"]);
  expect(game.pieces("pad")).toEqual([[15, 15]]);
  expect(game.pieces("crate")).toHaveLength(1);
  expect(game.pieces("crate")[0][1]).toBeGreaterThan(9);
});

test("fruit that a maze's crate shuts in is laid again", () => {
  const game = inYard("#..# #..# #.## #.## . .c . ...<").fruitAt([2, 0]).go("llu");
  expect(game.pieces("crate")).toEqual([[1, 5]]);
  expect(game.go("u").now().fruit).toHaveLength(1);
  expect(game.now().fruit[0][1] > 3 || game.now().fruit[0][0] > 3).toBe(true);
});

test("a crate cannot be pushed into the cell that another head is entering", () => {
  const game = duel().fruitAt([0, 11]).lay("4,5 3,5 2,5", "6,4 6,3 6,2").piecesAt("crate", [5, 5]).step();
  expect([game.crashed(), game.pieces("crate")]).toEqual([[true, true], [[5, 5]]]);
});
