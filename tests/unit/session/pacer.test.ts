import fc from "fast-check";
import { expect, test } from "vitest";
import { createPacer } from "../../../src/session/pacer.ts";

function stepsTaken(stepMs, frames, last = Number.POSITIVE_INFINITY) {
  let steps = 0;
  const pacer = createPacer({
    stepMs: () => stepMs,
    graceMs: () => 0,
    isWaiting: () => false,
    step: () => ++steps < last,
  });
  for (const ms of frames) pacer.pass(ms);
  return steps;
}

test("the steps depend on the time that has passed, however frames of up to 24 Hz slice it", () => {
  const frames = fc.array(fc.integer({ min: 0, max: 42 }), { size: "large" });
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 410 }), frames, (stepMs, slices) => {
      const total = slices.reduce((sum, ms) => sum + ms, 0);
      expect(stepsTaken(stepMs, slices)).toBe(Math.floor(total / stepMs));
    }),
  );
});

test("a long stall is worth no more steps than a short one", () => {
  expect([100, 1000, 1e7].map((ms) => stepsTaken(20, [ms]))).toEqual([3, 3, 3]);
});

test("no step follows the last, even in the same frame", () => {
  expect(stepsTaken(20, [60], 1)).toBe(1);
});
