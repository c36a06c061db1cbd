import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../engine/playback.ts";
import { buildTimeline, type Timeline } from "../../engine/timeline.ts";

/** Short enough that Back still answers while a long replay is being played through. */
const SLICE_MS = 40;

export function useTimeline(replay: Replay): Timeline | undefined {
  const [timeline, setTimeline] = useState<Timeline>();
  useLayoutEffect(() => {
    const building = buildTimeline(replay, structuredClone);
    let timer = 0;
    function work(): void {
      const until = performance.now() + SLICE_MS;
      let built = building.next();
      while (!built.done && performance.now() < until) built = building.next();
      if (built.done) setTimeline(built.value);
      else timer = setTimeout(work);
    }
    work();
    return () => clearTimeout(timer);
  }, [replay]);
  return timeline;
}
