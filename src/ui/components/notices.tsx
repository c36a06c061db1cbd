import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";

const TOAST_MS = 4000;

export function StorageWarning(): VNode | null {
  const trouble = useSignal(useApp().connection.trouble);
  const { t } = useWords();
  return (
    trouble && (
      <p class="notice" role="alert">
        {t(messages[trouble])}
      </p>
    )
  );
}

/** A toast counts as said once it has been shown, even if the player leaves the screen early. */
function Toast(): VNode {
  const { toast } = useApp();
  const text = useSignal(toast);
  const { t } = useWords();
  useEffect(() => {
    if (!text) return;
    const clear = (): unknown => toast.get() === text && toast.set(null);
    const timer = setTimeout(clear, TOAST_MS);
    return () => {
      clearTimeout(timer);
      clear();
    };
  }, [text]);
  return (
    <p class="toast" role="status">
      {text && t(text)}
    </p>
  );
}

/** What the menus have to tell. A run is never interrupted with any of it. */
export function Notices(): VNode {
  const acceptUpdate = useSignal(useApp().update);
  const { t } = useWords();
  return (
    <>
      <StorageWarning />
      {acceptUpdate && (
        <p class="notice" role="status">
          {t(messages.updateReady)}
          <button type="button" class="button" onClick={acceptUpdate}>
            {t(messages.update)}
          </button>
        </p>
      )}
      <Toast />
    </>
  );
}
