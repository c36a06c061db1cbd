import type { VNode } from "preact";
import "./icon.css";

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M6 15l6-6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16.5 9.5l5 5m0-5l-5 5",
  scores: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v1a4 4 0 003 4M17 6h3v1a4 4 0 01-3 4M12 15v5M8 20h8",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17h0",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  install: "M12 4v11m-4-4l4 4 4-4M5 20h14",
} as const;

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
