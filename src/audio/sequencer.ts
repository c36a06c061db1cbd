import type { Score } from "./notation.ts";
import type { Synth } from "./synth.ts";

/** Longer than the slowest step of any game, since only a step brings more notes. */
const LOOKAHEAD_SECONDS = 0.9;
const FADE_SECONDS = 0.12;

/** Plays a score round and round by the audio clock. It has no timer of its own. */
export interface Sequencer {
  /** Starts the music or keeps it going. A change of layers waits for the next bar. */
  advance(synth: Synth, layers: number): void;
  /** Fades out. The next `advance` takes up the bar that was playing. */
  stop(): void;
}

export function createSequencer({ steps, stepSeconds, stepsPerBar }: Score): Sequencer {
  /** The first step that is not yet scheduled, counted on through the repeats, and its time. */
  let [next, nextTime] = [0, 0];
  let firstStep = 0;
  let layersOfBar = 0;
  /** Each stretch of music has its own, so notes that were scheduled before a stop are never heard after it. */
  let output: GainNode | undefined;

  return {
    advance(synth, layers) {
      const { context } = synth;
      if (!output) {
        output = context.createGain();
        output.connect(context.destination);
      }
      // After a stall the music goes on late, and does not play all that it missed at once.
      nextTime = Math.max(nextTime, synth.soon());
      for (; nextTime < context.currentTime + LOOKAHEAD_SECONDS; next++, nextTime += stepSeconds) {
        if (next % stepsPerBar === 0) layersOfBar = layers;
        for (const { layer, tone } of steps[next % steps.length] ?? []) {
          if (layer <= layersOfBar) synth.play(tone, nextTime, output);
        }
      }
    },

    stop() {
      if (!output) return;
      const now = output.context.currentTime;
      output.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
      const unfinished = Math.max(0, Math.ceil((nextTime - now) / stepSeconds));
      const playing = Math.max(firstStep, next - unfinished);
      firstStep = playing - (playing % stepsPerBar);
      [next, nextTime, output] = [firstStep, 0, undefined];
    },
  };
}
