import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useTranslator } from "../../app/hooks.ts";
import "./notices.css";

const TOAST_MS = 4000;

export function StorageWarning(): VNode | null {
  const problem = useApp().connection.problem.value;
  const { t } = useTranslator();
  return (
    problem && (
      <p class="notice" role="alert">
        {t(`notice.${problem}`)}
      </p>
    )
  );
}

/** It goes where no control is. It counts as said once it has been shown, even if the player leaves the screen early. */
export function Toast(): VNode {
  const { toast } = useApp();
  const text = toast.value;
  const { t } = useTranslator();
  useEffect(() => {
    if (!text) return;
    function clear(): void {
      if (toast.peek() === text) toast.value = null;
    }
    const timer = setTimeout(clear, TOAST_MS);
    return () => {
      clearTimeout(timer);
      clear();
    };
  }, [text]);
  return (
    <p class="toast" role="status">
      {text ? t(text) : ""}
    </p>
  );
}

/** What the menus have to tell. A run is never interrupted with any of it. */
export function Notices(): VNode {
  const acceptUpdate = useApp().update.value;
  const { t } = useTranslator();
  return (
    <>
      <StorageWarning />
      {acceptUpdate && (
        <p class="notice" role="status">
          {t("notice.updateReady")}
          <button type="button" class="button" onClick={acceptUpdate}>
            {t("notice.update")}
          </button>
        </p>
      )}
    </>
  );
}
