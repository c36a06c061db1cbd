import { listen } from "../platform/listen.ts";

/** A finger that moves further than this is not tapping, in CSS pixels. */
const SLOP = 12;
/** A finger that stays down for longer than this is resting, not tapping. */
const LONGEST_TAP_MS = 600;
/** Not the buttons that read fingers themselves, such as the D-pad's. */
const TAPPABLE = "button:is(.button, .chosen, [aria-pressed]), a[href], summary, label";

/** Lets a button be tapped while another finger is down. Browsers make no click of such a tap. */
export function tapWithSecondFinger(root: Element): void {
  const starts = new Map<number, { touch: Touch; time: number }>();
  let several = false;
  listen(root, {
    touchstart({ touches, changedTouches, timeStamp }) {
      several = touches.length > 1;
      for (const touch of changedTouches) starts.set(touch.identifier, { touch, time: timeStamp });
    },
    touchend(event) {
      for (const { identifier, clientX, clientY, target } of event.changedTouches) {
        const start = starts.get(identifier);
        starts.delete(identifier);
        const button = target instanceof Element && target.closest<HTMLElement>(TAPPABLE);
        if (!several || !start || !button || button.closest("[inert]") || !event.cancelable) continue;
        const moved = Math.hypot(clientX - start.touch.clientX, clientY - start.touch.clientY);
        if (moved > SLOP || event.timeStamp - start.time > LONGEST_TAP_MS) continue;
        event.preventDefault();
        button.click();
      }
    },
  });
}
