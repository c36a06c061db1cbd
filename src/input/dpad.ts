import type { Emit, Steering } from "../game/intent.ts";
import { listen, type Teardown, together } from "../platform/listen.ts";
import { aim, createHolder } from "./aim.ts";

/** The hub, as a share of the pad's width. A thumb that slides across it keeps what it held. */
const HUB = 0.1;

/**
 * Makes a pad act on touch-down on a key. From there the thumb can slide from key to key, and between them
 * it counts by where it is from the centre. Its buttons name their directions in `value`.
 */
export function watchDpad(pad: HTMLElement, steering: Steering, emit: Emit): Teardown {
  const hold = createHolder(emit);
  const thumbs = new Map<number, readonly string[]>();

  function update(): void {
    const held = [...new Set([...thumbs.values()].flat())];
    for (const key of pad.querySelectorAll("button")) key.classList.toggle("held", held.includes(key.value));
    hold(held);
  }

  /** By the point itself. An event's target may be a key that a broad finger merely came near. */
  function keyAt({ clientX, clientY }: PointerEvent): HTMLButtonElement | undefined {
    const element = document.elementFromPoint(clientX, clientY);
    return element instanceof HTMLButtonElement && pad.contains(element) ? element : undefined;
  }

  function move(event: PointerEvent): void {
    const { pointerId, clientX, clientY } = event;
    if (!thumbs.has(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [dx, dy] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
    const key = keyAt(event);
    if (key) thumbs.set(pointerId, [key.value]);
    else if (Math.hypot(dx, dy) > HUB) thumbs.set(pointerId, aim(dx, dy, steering));
    update();
  }

  function lift({ pointerId }: PointerEvent): void {
    thumbs.delete(pointerId);
    update();
  }

  const stop = listen(pad, {
    pointerdown(event) {
      // The blank corners look like page, so a stroke from one is a swipe. A thumb on a key is not.
      if (!keyAt(event)) return;
      event.stopPropagation();
      pad.setPointerCapture(event.pointerId);
      thumbs.set(event.pointerId, []);
      move(event);
    },
    pointermove: move,
    pointerup: lift,
    lostpointercapture: lift,
    click({ detail, target }) {
      // A click without a pointer comes from a keyboard or a screen reader.
      if (detail > 0 || !(target instanceof HTMLButtonElement)) return;
      hold([target.value]);
      update();
    },
  });
  return together(stop, () => hold([]));
}
