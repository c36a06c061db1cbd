import type { ComponentChildren, VNode } from "preact";
import "./progress.css";

interface Props {
  readonly label: string;
  /** From 0 to 1. */
  readonly done: number;
  /** The way to cancel. */
  readonly children?: ComponentChildren;
}

/** Long work under way. It appears after a moment, so that short work shows nothing. */
export function ProgressBar({ label, done, children }: Props): VNode {
  return (
    <div class="progress">
      <p role="status">{label}</p>
      <progress aria-label={label} value={done} />
      {children}
    </div>
  );
}

/** A whole screen that shows only how far some work has come. */
export function BusyScreen(props: Props): VNode {
  return (
    <main class="screen busy">
      <ProgressBar {...props} />
    </main>
  );
}
