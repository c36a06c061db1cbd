import fc from "fast-check";
import { expect, test } from "vitest";
import { begin, SEEDED } from "../support.ts";
import { STEP_MS, watch } from "./watching.ts";

const shapes = ({ links }) => links.map(({ cell, front, back, bulges }) => ({ cell, front, back, bulges }));
const bulgingCells = ({ links }) => links.filter(({ bulges }) => bulges).map(({ cell }) => cell);

test("behind the head, no cell of a body changes shape while the snake is in it, and the head never jumps", () => {
  const twists = fc.constantFrom([], ["wrap"], ["portals"], ["wrap", "peaceful"]);
  const path = fc.string({ unit: fc.constantFrom(..."udlr.."), minLength: 30, maxLength: 80 });
  fc.assert(
    fc.property(twists, fc.nat(), path, (twists, seed, path) => {
      const watcher = watch(begin({ board: "8x8", fruit: 5, twists }, seed));
      for (const letter of path) {
        const before = watcher.figure(STEP_MS);
        const after = watcher.go(letter).figure(0);
        if (watcher.game.state.outcome !== null) return;
        expect(after.head).toEqual(before.head);
        expect(after.extent).toBe(before.extent);
        const kept = shapes(after).slice(2);
        expect(kept).toEqual(shapes(before).slice(1, 1 + kept.length));
      }
    }),
    SEEDED,
  );
});

test("a bulge stays in the cell where the fruit was, until the tail has left it", () => {
  const game = begin({ board: "16x26" });
  const [x, y] = game.head();
  const watcher = watch(game.fruitAt([x + 1, y])).go("r");
  game.fruitAt([0, 0]);
  const cell = y * 16 + x + 1;
  const seen = [..."uuuuu"].map((letter) => bulgingCells(watcher.go(letter).figure()));
  expect(seen).toEqual([[cell], [cell], [cell], [cell], []]);
});
