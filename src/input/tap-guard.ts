import { listen } from "../kit/listen.ts";

/** How long after a change of screen the second half of a double tap may still come. */
const GUARD_MS = 450;
/** A finger that came down longer ago than this did not cause the change. */
const RECENT_MS = 1000;
/** How far the second half of a double tap lands from the first, in CSS pixels. */
const REACH = 24;

/** What a thumb taps without looking, such as the D-pad. It may go on doing so after a dialog has covered it. */
const BLIND_TARGET = "[data-tapped-blind]";

function shield({ x, y, width, height }: DOMRectInit): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-shield" });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  cover.style.animationDuration = `${GUARD_MS}ms`;
  // A press on it must not take the focus from the new screen's button.
  cover.onmousedown = (event) => event.preventDefault();
  (document.querySelector("dialog:modal") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), GUARD_MS);
}

function screensIn(root: Element): Element[] {
  return [...root.querySelectorAll("main, dialog[open]")];
}

/**
 * Keeps a tap that was meant for one screen or dialog from landing on the next. For a moment after each
 * change, an unseen shield covers the place where the finger last came down. Taps anywhere else, and keys,
 * are not held up.
 */
export function guardTaps(root: Element): void {
  let screens = screensIn(root);
  let last: { area: DOMRectInit; time: number; wasAimed: boolean } | undefined;
  /** Whether the screen has changed since a pointer last came down. */
  let stale = false;

  new MutationObserver(() => {
    const [before, now] = [screens, screensIn(root)];
    screens = now;
    if (now.length === before.length && now.every((screen, index) => screen === before[index])) return;
    stale = true;
    const recent = last && performance.now() - last.time < RECENT_MS ? last : undefined;
    if (recent) shield(recent.area);
    const covered = root.querySelector(`[inert] ${BLIND_TARGET}`);
    // A player who has just aimed at something else, such as Pause, knows what is coming.
    if (covered && !recent?.wasAimed) shield(covered.getBoundingClientRect());
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["open"] });

  const onPress = ({ target, clientX, clientY }: PointerEvent): void => {
    stale = false;
    const area = { x: clientX - REACH, y: clientY - REACH, width: 2 * REACH, height: 2 * REACH };
    last = {
      area,
      time: performance.now(),
      wasAimed: target instanceof Element && target.closest(".button") !== null,
    };
  };
  const onClick = (event: MouseEvent): void => {
    // A finger that was down before the change lifts as a click on whatever is now under it.
    if (!stale || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  listen(window, { pointerdown: onPress, click: onClick }, { capture: true });
}
