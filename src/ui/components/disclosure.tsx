import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly title: string;
  /** What is chosen inside, in a few words. */
  readonly value?: string;
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Keeps options one tap away. Its pictures are drawn only once it is open. */
export function Disclosure({ title, value, picture, children }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="card steps" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <small>{value}</small>
        {picture}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
