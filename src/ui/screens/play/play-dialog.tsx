import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { exitRun } from "../../../app/runs.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { StorageWarning } from "../../components/notices.tsx";
import "./play-dialog.css";

interface Props {
  readonly title: string;
  readonly badge?: string | undefined;
  /** What a screen reader says after the title and the badge. */
  readonly description: string;
  readonly children: ComponentChildren;
}

/**
 * A dialog over the field. It is not modal in the browser's sense, so that Android's back button
 * leaves the screen as Exit does. The layout makes the rest inert.
 */
export function PlayDialog({ title, badge, description, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(
    () => ref.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div class="dialog-backdrop">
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
        <StorageWarning />
      </dialog>
    </div>
  );
}

/** The two ways out of a run. Once it is `over`, another like it is what most players want. */
export function AgainOrExit({ session, over }: { session: PlaySession; over: boolean }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  return (
    <div class="row">
      <button
        type="button"
        class={over ? "button primary" : "button"}
        onClick={() => session.take({ kind: "press", control: "restart" })}
      >
        {t(over ? "app.playAgain" : "app.restart")}
      </button>
      <button type="button" class="button" onClick={() => exitRun(app.router, session.active)}>
        {t("app.exit")}
      </button>
    </div>
  );
}
