import { atEnd, type Position, playStep, type Replay, rewind } from "./playback.ts";
import type { Work } from "./work.ts";

/** A seek replays at most this many steps, until a replay is so long that it would need too many keyframes. */
const KEYFRAME_TICKS = 500;
const MAX_KEYFRAMES = 1000;

/** A replay that has been played through once, so that any tick of it is quick to reach. */
export interface Timeline {
  readonly replay: Replay;
  /** Where playback stops, which is before `replay.ticks` if the run ends sooner. */
  readonly end: Position;
  /** A position of its own, free to be played on. */
  seek(tick: number): Position;
}

/** Yields after each keyframe, so that a long replay need not hold up the page. `clone` makes a deep copy. */
export function* buildTimeline(replay: Replay, clone: <Data>(data: Data) => Data): Work<Timeline> {
  const spacing = Math.max(KEYFRAME_TICKS, Math.ceil(replay.ticks / MAX_KEYFRAMES));
  const keyframes: Position[] = [];
  const end = rewind(replay);
  while (!atEnd(replay, end)) {
    if (end.state.tick % spacing === 0) {
      keyframes.push(clone(end));
      yield end.state.tick / replay.ticks;
    }
    playStep(replay, end);
  }
  return {
    replay,
    end,
    seek(tick) {
      const position = clone(keyframes[Math.floor(tick / spacing)] ?? end);
      while (position.state.tick < tick && !atEnd(replay, position)) playStep(replay, position);
      return position;
    },
  };
}
