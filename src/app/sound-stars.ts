// A screen cannot call the sounds, which may not have loaded, so it tells the window.
const STARS_SHOWN = "starsshown";

/** For a result to call as the first of its stars pops. */
export function soundStars(count: number): void {
  dispatchEvent(new CustomEvent(STARS_SHOWN, { detail: count }));
}

export function onStarsShown(callback: (count: number) => void): void {
  addEventListener(STARS_SHOWN, (event) => event instanceof CustomEvent && callback(Number(event.detail)));
}
