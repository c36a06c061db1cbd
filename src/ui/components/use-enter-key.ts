import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasModifier } from "../../input/keys.ts";
import { listen } from "../../platform/listen.ts";

/** While no control has the focus, Enter presses the primary button in the element that is given this ref. */
export function useEnterKey<Holder extends HTMLElement>(): RefObject<Holder | null> {
  const holder = useRef<Holder>(null);
  useLayoutEffect(
    () =>
      listen(document, {
        keydown(event) {
          // A key that is still held from the last screen was not meant for this one.
          if (event.key !== "Enter" || event.repeat || !document.activeElement?.matches("body, h1")) return;
          if (hasModifier(event) || document.querySelector("dialog:modal")) return;
          event.preventDefault();
          holder.current?.querySelector<HTMLElement>(":scope > .primary")?.click();
        },
      }),
    [],
  );
  return holder;
}
