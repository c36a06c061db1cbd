import fc from "fast-check";
import { expect, test } from "vitest";
import { isCheckpoint, takeCheckpoint } from "../../../src/engine/checkpoint.ts";
import { playOut } from "../../../src/engine/playback.ts";
import { advance } from "../../../src/engine/run.ts";
import { damagedData } from "../support/damage.ts";
import { runAt, wonReplay } from "../support/runs.ts";

const run = runAt(300);
const checkpoint = takeCheckpoint(run, "build", structuredClone);

test("playing on from a stored checkpoint gives what playing from the start gives", () => {
  const stored = structuredClone(checkpoint);
  expect(isCheckpoint(stored, run, "build")).toBe(true);
  expect(playOut(wonReplay(), stored.position)).toEqual(playOut(wonReplay()));
});

test("a checkpoint stays as it was when its run goes on", () => {
  const going = runAt(300);
  const taken = takeCheckpoint(going, "build", structuredClone);
  advance(going.rules, going.state);
  expect(taken).toEqual(checkpoint);
});

test("a checkpoint of another build or another seed is not used", () => {
  expect(isCheckpoint(checkpoint, run, "next build")).toBe(false);
  expect(isCheckpoint(checkpoint, { ...run, seed: 2 }, "build")).toBe(false);
});

test("a damaged checkpoint is not used, whatever it holds", () => {
  fc.assert(
    fc.property(damagedData(checkpoint, fc.string()), (stored) => {
      fc.pre(JSON.stringify(stored) !== JSON.stringify(checkpoint));
      expect(isCheckpoint(stored, run, "build")).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(isCheckpoint({ position: 1n, seal: 0 }, run, "build")).toBe(false);
});
