import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import { useWords } from "../hooks.ts";

const messages = {
  title: { en: "Add to Home Screen", zh: "添加到主屏幕" },
  share: { en: "Tap the browser’s Share button.", zh: "点按浏览器的“共享”按钮。" },
  add: { en: "Choose “Add to Home Screen”, then “Add”.", zh: "选择“添加到主屏幕”，再点按“添加”。" },
  move: {
    en: "The home-screen app has storage of its own. To take your scores along, choose Export backup in Settings here, then Import backup there.",
    zh: "主屏幕应用使用独立的存储。要带上成绩，请先在这里的“设置”中导出备份，再到应用里导入。",
  },
  why: {
    en: "Safari erases a site’s data after a week without a visit, but not a home-screen app’s.",
    zh: "一周未访问，Safari 就会清除网站数据，主屏幕应用则不受影响。",
  },
} satisfies Record<string, Text>;

/** iOS has no install prompt, so the player has to be told the way. */
export function IosSteps(): VNode {
  const { t } = useWords();
  return (
    <details class="card steps">
      <summary>{t(messages.title)}</summary>
      <ol>
        <li>{t(messages.share)}</li>
        <li>{t(messages.add)}</li>
      </ol>
      <p>{t(messages.move)}</p>
      <p class="muted">{t(messages.why)}</p>
    </details>
  );
}
