import { expect, test } from "vitest";
import { createCombo } from "../../../src/audio/combo.ts";

function semitonesAt(...times) {
  const combo = createCombo();
  return times.map((ms) => combo(ms, ["C5", "D5", "E5", "G5"]));
}

test("quick fruit climbs the scale, and then rocks between its top two notes", () => {
  expect(semitonesAt(0, 1000, 2000, 3000, 4000, 5000, 6000)).toEqual([0, 2, 4, 7, 4, 7, 4]);
});

test("it starts again after more than 3.5 s, or when a replay goes back", () => {
  expect(semitonesAt(0, 3500, 7001, 8000, 500)).toEqual([0, 2, 0, 2, 0]);
});
