import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { ICONS, Icon } from "./icon.tsx";
import "./disclosure.css";

interface Props {
  readonly title: string;
  /** What is inside, in a few words. */
  readonly value?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Keeps what is seldom needed one tap away. */
export function Disclosure({ title, value, class: name = "", children }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class={`disclosure ${name}`} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <small>{value}</small>
        <Icon path={ICONS.down} />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
