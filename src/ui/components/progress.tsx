import type { ComponentChildren, VNode } from "preact";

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
