import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Text } from "../../engine/text.ts";
import { useApp, useSignal, useWords } from "../hooks.ts";

const messages = {
  updateReady: { en: "A new version is ready.", zh: "新版本已就绪。" },
  update: { en: "Update", zh: "更新" },
  unavailable: {
    en: "This browser’s storage is blocked or not answering. You can play, but scores, runs and settings are not being saved.",
    zh: "浏览器存储被禁用或没有响应。可以继续玩，但成绩、进度和设置不会被保存。",
  },
  full: {
    en: "This device’s storage is full. You can play, but scores, runs and settings are not being saved until you free some space.",
    zh: "设备存储已满。可以继续玩，但在腾出空间之前，成绩、进度和设置不会被保存。",
  },
  newer: {
    en: "Your data is from a newer version of Pocket Arcade and is left untouched. Scores, runs and settings are not being saved until you update.",
    zh: "你的数据来自更新版本的口袋街机，不会被改动。更新之前，成绩、进度和设置不会被保存。",
  },
} satisfies Record<string, Text>;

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
      {text ? t(text) : ""}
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
