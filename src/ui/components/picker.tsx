import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslator } from "../../app/hooks.ts";
import "./picker.css";

interface Props {
  readonly title: string;
  /** What is chosen now, in words and as a picture. */
  readonly value: string;
  /** Shown in place of the title, where that goes without saying. */
  readonly note?: string;
  readonly picture: ComponentChildren;
  readonly children: ComponentChildren;
}

function Sheet({
  title,
  onClose,
  children,
}: Pick<Props, "title" | "children"> & { onClose: () => void }): VNode {
  const { t } = useTranslator();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    dialog.querySelector<HTMLElement>(":checked")?.focus();
    // A tap on a choice, or beside the sheet, is done with it. Arrow keys only move the choice along.
    dialog.onclick = ({ target, detail }) => {
      if (target === dialog || (detail > 0 && target instanceof HTMLInputElement)) dialog.close();
    };
  }, []);
  return (
    <dialog ref={ref} class="sheet" aria-labelledby={heading} onClose={onClose}>
      <div class="card">
        <form method="dialog">
          <h2 id={heading}>{title}</h2>
          <button type="submit" class="button">
            {t("app.done")}
          </button>
        </form>
        <div class="stack">{children}</div>
      </div>
    </dialog>
  );
}

/** A key that shows what is chosen, and opens a sheet with the other choices. */
export function Picker({ title, value, note, picture, children }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button picker-key" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {picture}
        <span>
          <small class={note && "unseen"}>{title}</small> <bdi>{value}</bdi> {note && <small>{note}</small>}
        </span>
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}
