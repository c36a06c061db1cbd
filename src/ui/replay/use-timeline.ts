import type { Replay } from "../../engine/playback.ts";
import { buildTimeline, type Timeline } from "../../engine/timeline.ts";
import { useSliced } from "../use-sliced.ts";

export function useTimeline(replay: Replay): [timeline: Timeline | undefined, done: number] {
  return useSliced(() => buildTimeline(replay, structuredClone), replay);
}
