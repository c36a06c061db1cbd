import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { useTranslator } from "../../app/hooks.ts";
import "./confirm.css";

interface Props {
  /** The name of the button that asks, and of the one that agrees. */
  readonly label: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly question: string;
  readonly onConfirm: () => void;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmButton({ label, class: name = "", disabled, question, onConfirm }: Props): VNode {
  const { t } = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button
        type="button"
        class={`button ${name}`}
        disabled={disabled}
        onClick={() => dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog ref={dialog} class="card confirm" aria-labelledby={id}>
        <p id={id}>{question}</p>
        <form method="dialog" class="row">
          <button type="submit" class="button">
            {t("app.cancel")}
          </button>
          <button type="submit" class="button primary" onClick={onConfirm}>
            {label}
          </button>
        </form>
      </dialog>
    </>
  );
}
