// Measures the built app. `npm run bench -- latency bytes` runs only those parts.
import { cpus } from "node:os";
import { bytes } from "./footprint.ts";
import { openLab } from "./lab.ts";
import { leaks, leaksOnTour } from "./leaks.ts";
import { atRest, battleCost, mainThread, profile } from "./main-thread.ts";
import { rulesCost } from "./rules-cost.ts";
import { firstVisit, opening } from "./start-up.ts";
import { arenaFrames, battleFrames, latency, missedFrames, stepTiming } from "./timing.ts";

/** Each gives rows of [measure, result, target, whether it is met]. */
const PARTS = {
  mainThread,
  battleCost,
  battleFrames,
  arenaFrames,
  atRest,
  latency,
  missedFrames,
  stepTiming,
  bytes,
  opening,
  firstVisit,
  leaks,
  leaksOnTour,
  rulesCost,
  profile,
};

const chosen = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}`);

const print = (measure, result, target, verdict) =>
  console.log(measure.padEnd(38) + result.padEnd(34) + target.padEnd(18) + verdict);

console.log(`${cpus().length} × ${cpus()[0].model}, headless Chromium, 390×844 at pixel ratio 3\n`);
print("Measure", "Result", "Target", "");
const lab = await openLab();
try {
  for (const name of chosen) {
    for (const [measure, result, target, met] of await PARTS[name](lab)) {
      print(measure, result, target, met ? "" : "MISSED");
      if (!met) process.exitCode = 1;
    }
  }
} finally {
  await lab.close();
}
