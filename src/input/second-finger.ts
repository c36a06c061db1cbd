import { listen } from "../kit/listen.ts";

/** A finger that moves further than this is not tapping, in CSS pixels. */
const SLOP = 12;

/** Lets a button be tapped while another finger is down. Browsers make no click of such a tap. */
export function tapWithSecondFinger(root: Element): void {
  const starts = new Map<number, Touch>();
  let several = false;
  listen(root, {
    touchstart({ touches, changedTouches }) {
      several = touches.length > 1;
      for (const touch of changedTouches) starts.set(touch.identifier, touch);
    },
    touchend(event) {
      for (const { identifier, clientX, clientY, target } of event.changedTouches) {
        const start = starts.get(identifier);
        starts.delete(identifier);
        const button = target instanceof Element && target.closest<HTMLElement>("button.button, a.button");
        if (!several || !start || !button || button.closest("[inert]") || !event.cancelable) continue;
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP) continue;
        event.preventDefault();
        button.click();
      }
    },
  });
}
