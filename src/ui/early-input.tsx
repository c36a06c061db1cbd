import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../app/app.ts";
import { listen, together } from "../platform/listen.ts";
import { SwipeSurface } from "./components/loading.tsx";

/**
 * While a new run waits for its code, this keeps what keys and fingers do, and repeats it on that
 * screen. A stroke that is still under way then goes on there. Returns the surface to swipe on meanwhile.
 */
export function useEarlyInput(isWaiting: boolean): VNode | null {
  const { session } = useApp();
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    const kept: Event[] = [];
    const key = (event: KeyboardEvent): unknown => kept.push(new KeyboardEvent(event.type, event));
    const pointer = ({ type, pointerId, button, clientX, clientY }: PointerEvent): unknown =>
      kept.push(new PointerEvent(type, { pointerId, button, clientX, clientY, bubbles: true }));
    const forget = (): unknown => kept.splice(0);
    const unlisten = listen(window, {
      keydown: key,
      keyup: key,
      pointerdown: pointer,
      pointermove: pointer,
      pointerup: pointer,
      // What was down then may never be seen to lift.
      pointercancel: forget,
      blur: forget,
    });
    const screens = new MutationObserver(() => {
      const screen = document.querySelector("main");
      if (!screen) return;
      stop();
      if (session.peek()) for (const event of kept) screen.dispatchEvent(event);
    });
    screens.observe(document.body, { childList: true, subtree: true });
    const stop = together(unlisten, () => screens.disconnect());
    return stop;
  }, []);
  return isWaiting ? <SwipeSurface /> : null;
}
