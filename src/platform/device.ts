import type { Teardown } from "./listen.ts";

declare global {
  interface Navigator {
    readonly standalone?: boolean;
  }
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Whether the app has a window of its own. On an iPhone's home screen the media query alone can be false. */
export function isInstalled(): boolean {
  return navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
}

export function isIosApp(): boolean {
  return isIos() && isInstalled();
}

export function isIosBrowserTab(): boolean {
  return isIos() && !isInstalled();
}

/** Keeps the screen on, where the browser can and the battery allows. */
export function keepAwake(): Teardown {
  const lock = navigator.wakeLock?.request("screen").catch(() => null);
  return () => void lock?.then((sentinel) => sentinel?.release()).catch(() => {});
}

/** Asks the browser never to evict the app's data. Some ask the player, so call it once there is something to lose. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether the main way to point is a finger. A laptop's touch screen does not count. */
export function hasTouchScreen(): boolean {
  return navigator.maxTouchPoints > 0 && matchMedia("(pointer: coarse)").matches;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
