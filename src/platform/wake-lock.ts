import type { Teardown } from "../kit/signal.ts";

/** Keeps the screen on, where the browser can and the battery allows. */
export function keepAwake(): Teardown {
  const lock = navigator.wakeLock?.request("screen").catch(() => null);
  return () => void lock?.then((sentinel) => sentinel?.release()).catch(() => {});
}
