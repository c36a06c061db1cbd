import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { playStep } from "../../../src/engine/playback.ts";
import { buildTimeline } from "../../../src/engine/timeline.ts";
import { allAtOnce } from "../../../src/engine/work.ts";
import { runAt, wonReplay } from "../support/runs.ts";

const timelineOf = (replay) => allAtOnce(buildTimeline(replay, structuredClone));

const replay = wonReplay();

test("seeking to any tick gives the state that playing up to it gives", () => {
  const timeline = timelineOf(replay);
  fc.assert(
    fc.property(fc.nat(replay.ticks + 600), (tick) => {
      expect(timeline.seek(tick).state).toEqual(runAt(tick).state);
    }),
    { seed: 1, numRuns: 60, examples: [[0], [499], [500], [replay.ticks]] },
  );
});

test("playing on from a seek leaves the timeline as it was", () => {
  const timeline = timelineOf(replay);
  playStep(replay, timeline.seek(500));
  expect(timeline.seek(500).state).toEqual(runAt(500).state);
});

test("a seek replays only the steps since the last keyframe", () => {
  const step = vi.fn(replay.rules.step);
  const timeline = timelineOf({ ...replay, rules: { ...replay.rules, step } });
  step.mockClear();
  timeline.seek(900);
  expect(step).toHaveBeenCalledTimes(400);
});

test.each([
  [0, 0],
  [500, 500],
  [5_000_000, replay.ticks],
])("a replay of %i ticks ends at tick %i", (ticks, end) => {
  const timeline = timelineOf({ ...replay, ticks });
  expect([timeline.end.state.tick, timeline.seek(ticks).state.tick]).toEqual([end, end]);
});
