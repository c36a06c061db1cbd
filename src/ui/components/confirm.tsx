import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslator } from "../../app/hooks.ts";
import "./confirm.css";

interface Props {
  /** The name of the button that agrees, and of the one that asks. */
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
}

/** A modal question, which is open for as long as it is rendered. */
export function Confirm({ label, question, onConfirm, onClose }: Props & { onClose: () => void }): VNode {
  const { t } = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card confirm" aria-labelledby={id} onClose={onClose}>
      <p id={id}>{question}</p>
      <form method="dialog" class="row">
        <button type="submit" class="button primary">
          {t("app.cancel")}
        </button>
        <button type="submit" class="button" onClick={onConfirm}>
          {label}
        </button>
      </form>
    </dialog>
  );
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmButton({
  class: name = "",
  icon,
  disabled,
  ...props
}: Props & { class?: string; icon?: ComponentChildren; disabled?: boolean }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`button ${name}`}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setAsking(true)}
      >
        {icon}
        {props.label}
      </button>
      {isAsking && <Confirm {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
