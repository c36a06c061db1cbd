/** Asks the browser never to evict the app's data. Some ask the player, so call it once there is something to lose. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
