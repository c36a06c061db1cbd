import { listen } from "../platform/listen.ts";

/** How long after a change of screen the second half of a double tap may still come. */
const GUARD_MS = 450;
/** A finger that came down longer ago than this did not cause the change. */
const RECENT_MS = 1000;
/** How far the second half of a double tap lands from the first, in CSS pixels. */
const REACH = 24;

/** What a thumb taps without looking, such as the D-pad. It may go on doing so after a dialog has covered it. */
const BLIND_TARGET = "[data-tapped-blind]";

function shield({ x, y, width, height }: DOMRect): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-shield" });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  cover.style.animationDuration = `${GUARD_MS}ms`;
  // A press on it must not take the focus from the new screen's button.
  cover.onmousedown = (event) => event.preventDefault();
  // It lies within the screen, so that a swipe which begins on it still steers.
  (document.querySelector("dialog:modal") ?? document.querySelector("main"))?.append(cover);
  setTimeout(() => cover.remove(), GUARD_MS);
}

function screensIn(root: Element): Element[] {
  return [...root.querySelectorAll("main, dialog[open]")];
}

/**
 * Keeps a tap that was meant for one screen or dialog from landing on the next. For a moment after each
 * change, an unseen shield covers the button or the place that was last pressed. Taps anywhere else, and keys,
 * are not held up.
 */
export function guardTaps(root: Element): void {
  let screens = screensIn(root);
  let last: { place: DOMRect; button: DOMRect | undefined; time: number } | undefined;
  const down = new Set<number>();
  /** Whether the screen changed under a pointer that was down. It then lifts as a click on whatever is under it now. */
  let stale = false;

  new MutationObserver(() => {
    const [before, now] = [screens, screensIn(root)];
    // While the next screen's code loads there is nothing to tap, and nowhere to put a shield.
    if (now.length === 0) return;
    screens = now;
    if (now.length === before.length && now.every((screen, index) => screen === before[index])) return;
    stale ||= down.size > 0;
    const recent = last && performance.now() - last.time < RECENT_MS ? last : undefined;
    const covered = root.querySelector(`[inert] ${BLIND_TARGET}`);
    if (recent) shield(recent.place);
    // A large button would cover keys that the player may be reaching for.
    if (recent?.button && (covered || !root.querySelector(BLIND_TARGET))) shield(recent.button);
    // A player who has just aimed at something else, such as Pause, knows what is coming.
    if (covered && !recent?.button) shield(covered.getBoundingClientRect());
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["open"] });

  const onPress = ({ target, pointerId, clientX, clientY }: PointerEvent): void => {
    down.add(pointerId);
    stale = false;
    const button = target instanceof Element ? target.closest(".button") : null;
    last = {
      place: new DOMRect(clientX - REACH, clientY - REACH, 2 * REACH, 2 * REACH),
      button: button?.getBoundingClientRect(),
      time: performance.now(),
    };
  };
  const onClick = (event: MouseEvent): void => {
    if (!stale || event.detail === 0) return;
    stale = false;
    event.preventDefault();
    event.stopPropagation();
  };
  const onLift = ({ pointerId }: PointerEvent): unknown => down.delete(pointerId);
  listen(
    window,
    { pointerdown: onPress, pointerup: onLift, pointercancel: onLift, click: onClick },
    { capture: true },
  );
}
