import type { VNode } from "preact";
import "./celebration.css";

const CONFETTI = 36;

/** Each piece takes its place, its colour and its fall from its number. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--across": (piece * 0.618) % 1, "--down": (piece * 0.287) % 1 }} />
      ))}
    </div>
  );
}
