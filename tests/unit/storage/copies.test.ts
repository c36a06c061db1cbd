import { expect, test } from "vitest";
import { covers } from "../../../src/storage/backup/copies.ts";

const MOVES = [
  [0, "up"],
  [1, "up"],
  [2, "up"],
];
const after = (moves, more) => ({
  slot: "journey",
  outcome: null,
  score: 0,
  ticks: moves,
  commandCount: moves,
  commands: MOVES.slice(0, moves),
  ...more,
});

test("a backup of a puzzle does not bring back moves that were undone since", () => {
  const exported = after(3, { playedAt: 1 });
  expect(covers(after(1, { playedAt: 2, resumedAt: ["3 3 0"] }), exported)).toBe(true);
  expect(covers(after(1, { playedAt: 2 }), exported)).toBe(false);
});
