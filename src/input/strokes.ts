import { listen, type Teardown, together } from "../platform/listen.ts";
import type { Stroke } from "./swipe.ts";

/** Follows every finger, pen or mouse button that goes down on the surface, each with its own stroke. */
export function watchStrokes(
  surface: HTMLElement,
  begin: (x: number, y: number, finger: number) => Stroke,
): Teardown {
  const strokes = new Map<number, Stroke>();
  return together(
    listen(surface, {
      pointerdown({ pointerId, button, clientX, clientY }) {
        if (button === 0) strokes.set(pointerId, begin(clientX, clientY, pointerId));
      },
      // Chromium turns a quick stroke into an unseen fling, and spends the next tap on stopping it.
      touchmove(event) {
        if (event.target instanceof Element && !event.target.closest(".button, dialog"))
          event.preventDefault();
      },
      contextmenu: (event) => event.preventDefault(),
    }),
    listen(window, {
      pointermove(event) {
        // A late frame merges moves into one, which would cut a corner. Plain HTTP has no such list.
        const merged = event.getCoalescedEvents?.() ?? [];
        for (const { clientX, clientY } of [...merged, event])
          strokes.get(event.pointerId)?.(clientX, clientY);
      },
      pointerup({ pointerId, clientX, clientY }) {
        strokes.get(pointerId)?.(clientX, clientY);
        strokes.delete(pointerId);
      },
      pointercancel: ({ pointerId }) => strokes.delete(pointerId),
    }),
  );
}
