import type { Teardown } from "../../../../platform/listen.ts";
import { listen, together } from "../../../../platform/listen.ts";

/** Zooming stops once a cell is this wide, in CSS pixels. */
const LARGEST_CELL = 48;

interface Grip {
  /** The point between two fingers, and how far they are apart. */
  readonly x: number;
  readonly y: number;
  readonly spread: number;
}

function gripOf([one, other]: Iterable<PointerEvent>): Grip | undefined {
  if (!one || !other) return undefined;
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    spread: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
  };
}

/**
 * Lets two fingers zoom a board and move it within its frame. The browser's own zoom would take the
 * tools off the screen, and stay on in a trial run, where it cannot be undone.
 */
export function watchPinch(board: HTMLElement, frame: HTMLElement, columns: number): Teardown {
  const fingers = new Map<number, PointerEvent>();
  let zoom = 1;
  let follow: ((grip: Grip) => void) | undefined;

  /** The place on the board that is between the fingers now stays between them. */
  function hold(from: Grip): (grip: Grip) => void {
    const [held, heldZoom] = [board.getBoundingClientRect(), zoom];
    const most = (heldZoom * columns * LARGEST_CELL) / held.width;
    return ({ x, y, spread }) => {
      zoom = Math.max(1, Math.min(most, (heldZoom * spread) / from.spread));
      frame.style.setProperty("--zoom", String(zoom));
      const { left, top } = board.getBoundingClientRect();
      const grown = zoom / heldZoom;
      frame.scrollBy(left + (from.x - held.left) * grown - x, top + (from.y - held.top) * grown - y);
    };
  }

  function regrip(event: PointerEvent): void {
    if (event.type === "pointerdown") fingers.set(event.pointerId, event);
    else fingers.delete(event.pointerId);
    const grip = gripOf(fingers.values());
    follow = grip && hold(grip);
  }

  return together(
    () => frame.style.removeProperty("--zoom"),
    listen(board, {
      pointerdown: (event) => event.pointerType === "touch" && regrip(event),
      pointerup: regrip,
      pointercancel: regrip,
      pointermove(event) {
        if (!fingers.has(event.pointerId)) return;
        const grip = gripOf(fingers.set(event.pointerId, event).values());
        if (grip) follow?.(grip);
      },
    }),
  );
}
