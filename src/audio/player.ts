import { listen } from "../platform/listen.ts";

/** The audio hardware rests this long after it was last used. Waking it delays a sound a little. */
const REST_AFTER_MS = 2000;

/** Wakes the audio hardware and hands it to `work`, or does nothing if there can be no sound now. */
export type WithAudio = (work: (context: AudioContext) => void) => void;

function orSilence(work: () => unknown): void {
  try {
    work();
  } catch {
    // The browser has no audio, or it has broken. The game goes on without.
  }
}

/** Nothing plays before the first gesture, or while not `enabled`. */
export function createAudio(enabled: () => boolean): WithAudio {
  let context: AudioContext | undefined;
  let locked = true;
  let resting = true;
  let rest = 0;

  function open(): AudioContext {
    const opened = new AudioContext();
    // A phone call interrupts the context, and only a gesture is sure to bring it back.
    opened.onstatechange = () => {
      locked = opened.state === "interrupted" || (locked && opened.state !== "running");
    };
    return opened;
  }

  function suspend(): void {
    resting = true;
    context?.suspend().catch(() => {});
  }

  function wake(): AudioContext {
    context ??= open();
    // Its state is still "running" for a moment after it is told to suspend.
    if (resting || context.state !== "running") {
      context.resume().catch(() => {
        locked = true;
      });
    }
    resting = false;
    clearTimeout(rest);
    rest = setTimeout(suspend, REST_AFTER_MS);
    return context;
  }

  function use(work: (context: AudioContext) => void): void {
    const awake = wake();
    // Its clock stands still, so all that was asked for during a call would sound at once afterwards.
    if (awake.state !== "interrupted") work(awake);
  }

  const unlock = (): unknown => locked && enabled() && orSilence(wake);
  listen(window, { pointerup: unlock, keydown: unlock });

  return (work) => {
    if (enabled() && (context || navigator.userActivation?.hasBeenActive)) orSilence(() => use(work));
  };
}

export const canVibrate = "vibrate" in navigator;
