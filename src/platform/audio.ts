import { listen } from "../kit/listen.ts";
import type { Sound } from "../kit/sound.ts";
import { RECIPES, type Tone } from "./tones.ts";

/** The audio hardware rests this long after a sound began. Waking it delays a sound a little. */
const REST_AFTER_MS = 2000;
const ATTACK_SECONDS = 0.005;
/** An exponential fade never reaches 0. */
const SILENT = 0.001;

function playTone(context: AudioContext, { wave, at, length, from, to, volume }: Tone): void {
  const start = context.currentTime + at;
  const oscillator = context.createOscillator();
  const envelope = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Returns the way to play a sound. Nothing plays before the first gesture, or while not `enabled`. */
export function createAudio(enabled: () => boolean): (sound: Sound) => void {
  let context: AudioContext | undefined;
  let locked = true;
  let rest = 0;

  /** Gives nothing where the browser has no audio, or has run out of contexts. The game is then silent. */
  function wake(): AudioContext | undefined {
    try {
      context ??= new AudioContext();
    } catch {
      return undefined;
    }
    // A phone call interrupts the context, and only a gesture is sure to bring it back.
    context.onstatechange = () => {
      locked = context?.state === "interrupted" || (locked && context?.state !== "running");
    };
    context.resume().catch(() => {
      locked = true;
    });
    clearTimeout(rest);
    rest = setTimeout(() => context?.suspend().catch(() => {}), REST_AFTER_MS);
    return context;
  }

  const unlock = (): unknown => locked && enabled() && wake();
  listen(window, { pointerup: unlock, keydown: unlock });

  return (sound) => {
    if (!enabled() || !(context || navigator.userActivation?.hasBeenActive)) return;
    const awake = wake();
    // Its clock stands still, so all that was asked for during a call would sound at once afterwards.
    if (!awake || awake.state === "interrupted") return;
    for (const tone of RECIPES[sound].tones) playTone(awake, tone);
  };
}
