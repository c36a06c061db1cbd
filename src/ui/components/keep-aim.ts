import { listen } from "../../platform/listen.ts";

/** Another tap this soon, and this few pixels away, was aimed before the page moved. */
const SAME_AIM = { ms: 700, pixels: 20 } as const;

/**
 * The `onClickCapture` of a key that scrolls the page. A second tap on the same spot goes to the same key, and not to
 * what has slid there.
 */
export function keepAim({ clientX, clientY, detail, currentTarget: key }: MouseEvent): void {
  // A click from the keyboard has no spot.
  if (detail === 0 || !(key instanceof HTMLElement)) return;
  const scrolled = scrollY;
  const isStray = (next: MouseEvent): boolean =>
    Math.hypot(next.clientX - clientX, next.clientY - clientY) < SAME_AIM.pixels &&
    scrollY !== scrolled &&
    !next.composedPath().includes(key);
  const stop = listen(
    window,
    {
      pointerdown: (next) => isStray(next) && next.stopPropagation(),
      click(next) {
        if (!isStray(next)) return;
        next.preventDefault();
        next.stopImmediatePropagation();
        key.click();
      },
    },
    { capture: true },
  );
  setTimeout(stop, SAME_AIM.ms);
}
