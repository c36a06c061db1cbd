import { expect, test } from "vitest";
import { begin, inYard } from "../support.ts";

test("a gate is a wall until every key has been taken, and a key scores nothing", () => {
  expect(inYard("..>kg ...k").go("rr").crash()).toBe("gate");
  const game = inYard("..>k.g ...k").go("r");
  expect(game.pieces("gate")).toEqual([[5, 0]]);
  expect(game.go("drur").now()).toMatchObject({ outcome: null, score: 0, pieces: [] });
  expect([game.head(), game.cells().length]).toEqual([[5, 0], 3]);
  expect(game.actions()).toEqual(["takeKey", "takeKey", "unlock"]);
});

test.each([1, 3, 5])("each of %i fruit comes behind a gate, with a key elsewhere", (fruit) => {
  const game = begin({ twists: ["keys"], fruit });
  expect(game.pieces("gate")).toEqual(game.now().fruit);
  expect(new Set([...game.pieces("key"), ...game.pieces("gate")].map(String)).size).toBe(2 * fruit);
});

test("the next fruit has a gate and a key of its own", () => {
  const game = begin({ twists: ["keys"] })
    .piecesAt("key", [7, 12])
    .step();
  expect(game.now().pieces).toEqual([]);
  expect(game.feed(1).pieces("gate")).toEqual(game.now().fruit);
  expect(game.pieces("key")).toHaveLength(1);
});

test("keys, crates and shells take turns at the fruit", () => {
  const kinds = begin({ twists: ["keys", "crates", "shells"], fruit: 3 })
    .now()
    .pieces.map(({ kind }) => kind);
  expect(kinds).toEqual(["gate", "key", "pad", "crate", "shell"]);
});
