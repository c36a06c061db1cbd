import type { VNode } from "preact";
import { Icon } from "./icon.tsx";
import "./key-list.css";

/** The typeface has no arrows, and a device's own are hair-thin beside its letters. */
const ARROWS: Readonly<Record<string, string>> = {
  "↑": "M12 20V4M5 11l7-7 7 7",
  "←": "M20 12H4M11 5l-7 7 7 7",
  "↓": "M12 4v16M5 13l7 7 7-7",
  "→": "M4 12h16M13 5l7 7-7 7",
};

export function Keycap({ name }: { name: string }): VNode {
  const arrow = ARROWS[name];
  if (!arrow) return <kbd>{name}</kbd>;
  return (
    <kbd class="arrow">
      <Icon path={arrow} />
      <span class="unseen">{name}</span>
    </kbd>
  );
}
