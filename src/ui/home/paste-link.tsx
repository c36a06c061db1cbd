import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../engine/text.ts";
import { useApp, useWords } from "../hooks.ts";

const messages = {
  title: { en: "Open a link", zh: "打开链接" },
  why: {
    en: "Your iPhone or iPad opens links in Safari, which has other scores. To play a friend’s challenge or maze here, copy its link and paste it.",
    zh: "iPhone 和 iPad 会在 Safari 中打开链接，那里的成绩是分开的。要在这里玩朋友的挑战或迷宫，请复制链接并粘贴到下面。",
  },
  link: { en: "Paste a link", zh: "粘贴链接" },
  open: { en: "Open", zh: "打开" },
  notOurs: { en: "That is not a Pocket Arcade link.", zh: "这不是口袋街机的链接。" },
} satisfies Record<string, Text>;

/** The screen that a link in a message leads to. Only a packed one can have been wrapped over several lines. */
function hashIn(message: string): string | undefined {
  return /#\/((challenge|maze)(\?|%3f).*|\S*)/is.exec(message)?.[0].replace(/\s+/g, "%20");
}

/** iOS never opens a link in a home-screen app, so the player needs a place to paste one. */
export function PasteLink(): VNode {
  const { router } = useApp();
  const { t } = useWords();
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<string>();
  function open(event: Event): void {
    event.preventDefault();
    const hash = hashIn(text);
    if (hash) router.open(hash);
    else setRefused(text);
  }
  return (
    <details class="card steps">
      <summary>{t(messages.title)}</summary>
      <form class="stack" onSubmit={open}>
        <small>{t(messages.why)}</small>
        <label class="text-field">
          {t(messages.link)}
          <input
            type="text"
            inputMode="url"
            autocomplete="off"
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {refused === text && (
          <p class="notice" role="alert">
            {t(messages.notOurs)}
          </p>
        )}
        <button type="submit" class="button">
          {t(messages.open)}
        </button>
      </form>
    </details>
  );
}
