import type { Sound } from "../game/feedback.ts";
import { listen } from "../platform/listen.ts";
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

function orSilence(work: () => unknown): void {
  try {
    work();
  } catch {
    // The browser has no audio, or it has broken. The game goes on without.
  }
}

/** Returns the way to play a sound. Nothing plays before the first gesture, or while not `enabled`. */
export function createAudio(enabled: () => boolean): (sound: Sound) => void {
  let context: AudioContext | undefined;
  let locked = true;
  let rest = 0;

  function wake(): AudioContext {
    context ??= new AudioContext();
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

  function play(sound: Sound): void {
    const awake = wake();
    // Its clock stands still, so all that was asked for during a call would sound at once afterwards.
    if (awake.state !== "interrupted") for (const tone of RECIPES[sound].tones) playTone(awake, tone);
  }

  const unlock = (): unknown => locked && enabled() && orSilence(wake);
  listen(window, { pointerup: unlock, keydown: unlock });

  return (sound) => {
    if (enabled() && (context || navigator.userActivation?.hasBeenActive)) orSilence(() => play(sound));
  };
}

export const canVibrate = "vibrate" in navigator;

export function vibrate(sound: Sound): void {
  const { buzz } = RECIPES[sound];
  if (canVibrate && buzz) navigator.vibrate([...buzz]);
}
