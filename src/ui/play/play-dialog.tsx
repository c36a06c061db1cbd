import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useLater } from "../hooks.ts";

interface Props {
  readonly title: string;
  readonly badge?: string | undefined;
  /** What a screen reader says after the title and the badge. */
  readonly description: string;
  readonly children: ComponentChildren;
}

/**
 * A dialog over the field. It is not modal in the browser's sense, so that Android's back button
 * leaves the screen as Exit does. The cabinet makes the rest inert.
 */
export function PlayDialog({ title, badge, description, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const later = useLater();
  const heading = useId();
  useLayoutEffect(
    () => ref.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div class="veil">
      <dialog
        open
        ref={ref}
        class="card"
        aria-labelledby={heading}
        aria-describedby={`${badge ? `${heading}-badge ` : ""}${heading}-description`}
        onPointerDown={(event) => event.stopPropagation()}
      >
        <h2 id={heading}>{title}</h2>
        {badge && (
          <p id={`${heading}-badge`} class="badge">
            {badge}
          </p>
        )}
        <p id={`${heading}-description`} hidden>
          {description}
        </p>
        {children}
        {later && <later.StorageWarning />}
      </dialog>
    </div>
  );
}
