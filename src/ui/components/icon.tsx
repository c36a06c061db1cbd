import type { VNode } from "preact";
import "./icon.css";

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  arrow: "M12 6l8 11H4z",
  play: "M7 4.5v15L20 12z",
  pause: "M7 6v12h1.5V6zM15.5 6v12H17V6z",
  again: "M5 14a7.5 7.5 0 1 0 2-7.5L4.5 9M4 4v5.5h5.5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  map: "M3 6.5l6-2.5 6 2.5 6-2.5v13.5l-6 2.5-6-2.5-6 2.5zM9 4v13.5M15 6.5V20",
  sound: "M3 10v4h3l4.5 4V6L6 10zM5 12h3M15.5 9.5q1.5 2.5 0 5M19.5 6.5q3.5 5.5 0 11",
  muted: "M3 10v4h3l4.5 4V6L6 10zM5 12h3M16 9l6 6m0-6l-6 6",
  tick: "M5 12.5l5 5 9-11",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11M9 14h6v3H9z",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  install: "M12 4v10m-4.5-4l4.5 4.5 4.5-4.5M5 20h14",
} as const;

export function Icon({ path, filled = false }: { path: string; filled?: boolean }): VNode {
  const mirrors = path === ICONS.back || path === ICONS.next;
  return (
    <svg
      class={`icon ${filled ? "filled" : ""} ${mirrors ? "mirrors" : ""}`}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
