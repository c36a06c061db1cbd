import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaze } from "../../../../src/games/snake/rules/maze-text.ts";
import {
  emptyDraft,
  lineBetween,
  painted,
  resized,
  TOOLS,
  titled,
} from "../../../../src/games/snake/screens/mazes/drafts.ts";
import { SEEDED } from "./support.ts";

const EMPTY = emptyDraft({ width: 8, height: 8 });
const row = (draft, y) => draft.split("\n")[y];

test("a stroke paints every cell on its way, but not the snake", () => {
  const walled = painted(EMPTY, "wall", lineBetween([0, 4], [6, 4]));
  expect(row(walled, 4)).toBe("..>####.");
  expect(row(painted(painted(walled, "erase", [[4, 4]]), "fruit", [[5, 4]]), 4)).toBe("..>#.o#.");
});

test("the start moves to a cell, turns when it is placed there again, and faces a way in which it fits", () => {
  const moved = painted(EMPTY, "start", [[4, 3]]);
  expect([row(moved, 3), row(moved, 4)]).toEqual(["....>...", "........"]);
  expect(row(painted(moved, "start", [[4, 3]]), 3)).toBe("....v...");
  expect(row(painted(EMPTY, "start", [[0, 0]]), 0)).toBe("<.......");
});

test("resizing keeps the top left corner", () => {
  const wider = resized(painted(EMPTY, "wall", [[7, 0]]), { width: 10, height: 9 });
  expect([row(wider, 0), row(wider, 4), row(wider, 8)]).toEqual([".......#..", "..>.......", ".........."]);
});

test("whatever is drawn and named can be read back", () => {
  const side = fc.integer({ min: 8, max: 14 });
  const edit = fc.oneof(
    fc.record({ width: side, height: side }),
    fc.tuple(fc.constantFrom(...TOOLS), fc.nat(), fc.nat()),
  );
  fc.assert(
    fc.property(
      fc.array(edit),
      fc.oneof(fc.string(), fc.constantFrom("########", "..>.....")),
      (edits, title) => {
        const draft = edits.reduce((old, change) => {
          if (!Array.isArray(change)) return resized(old, change);
          const { width, height } = readMaze(old);
          return painted(old, change[0], [[change[1] % width, change[2] % height]]);
        }, EMPTY);
        expect(readMaze(titled(draft, title)).rows).toEqual(readMaze(draft).rows);
      },
    ),
    SEEDED,
  );
});

test("the snake is dragged across walls and fruit without erasing any, and arrives facing as it did", () => {
  const before = painted(painted(EMPTY, "wall", lineBetween([3, 0], [3, 7])), "fruit", [[4, 4]]);
  const stroke = lineBetween([3, 4], [7, 4]);
  const after = stroke.reduce(
    (draft, point) => painted(draft, "start", [point], before),
    painted(before, "start", [[2, 4]]),
  );
  expect(after).toBe(before.replace("..>#o...", "...#o..>"));
});

test("a current points along its stroke, a hedgehog walks along it, and a tap turns either", () => {
  const flowing = painted(
    painted(EMPTY, "current", lineBetween([5, 6], [3, 6])),
    "current",
    lineBetween([3, 6], [3, 7]),
    EMPTY,
  );
  expect([row(flowing, 6), row(flowing, 7)]).toEqual(["...dll..", "...d...."]);
  const tap = (draft, tool) => painted(draft, tool, lineBetween([4, 6], [4, 6]));
  expect(row(tap(flowing, "current"), 6)).toBe("...dul..");
  const walking = tap(flowing, "hedgehog");
  expect([row(walking, 6), row(tap(walking, "hedgehog"), 6)]).toEqual(["...dhl..", "...dil.."]);
});

test("pieces outlast a change of size, and the snake is not put down on them", () => {
  const icy = painted(EMPTY, "ice", [[6, 6]]);
  expect(row(resized(icy, { width: 9, height: 8 }), 6)).toBe("......~..");
  expect(painted(icy, "start", [[6, 6]])).toBe(icy);
});

test("a slanting current flows, and a hedgehog's stroke lays only one", () => {
  const flowing = painted(EMPTY, "current", lineBetween([0, 0], [1, 1]));
  expect([row(flowing, 0), row(flowing, 1)]).toEqual(["rd......", ".d......"]);
  const begun = painted(EMPTY, "hedgehog", [[6, 0]]);
  const drawn = [0, 1].reduce(
    (draft, y) => painted(draft, "hedgehog", lineBetween([6, y], [6, y + 1]), EMPTY),
    begun,
  );
  expect([0, 1, 2].map((y) => row(drawn, y))).toEqual(["......i.", "........", "........"]);
});
