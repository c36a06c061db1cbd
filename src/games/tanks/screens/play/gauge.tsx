import type { VNode } from "preact";
import { clamp } from "../../rules/geometry.ts";
import "./gauge.css";

/** A bar that is full at 1. What it shows is said in words beside it. */
export function Gauge({ share }: { share: number }): VNode {
  return (
    <span class="gauge">
      <i style={{ translate: `${100 * (share - 1)}%` }} />
    </span>
  );
}

/** A share, rounded up to one of so many steps, so that a bar is empty only at nothing. */
export function inSteps(share: number, steps: number): number {
  return Math.ceil(clamp(share, 0, 1) * steps) / steps;
}
