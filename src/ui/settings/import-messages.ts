import type { Text } from "../../engine/text.ts";
import type { Imported } from "../../storage/backup/import.ts";
import { messages as settings } from "./messages.ts";

export const messages = {
  conflicts: {
    en: "The backup has something else for these. Yours stay unless you choose otherwise.",
    zh: "以下内容与备份不同，除非你另作选择，否则保留现有的。",
  },
  here: { en: "Here", zh: "本机" },
  inBackup: { en: "Backup", zh: "备份" },
  use: { en: "Use the backup’s", zh: "改用备份的" },
  used: { en: "Now the backup’s", zh: "已改用备份的" },
} satisfies Record<string, Text>;

function listed(names: readonly Text[]): Text {
  return { en: names.map(({ en }) => en).join(", "), zh: names.map(({ zh }) => zh).join("、") };
}

export function settingsAdded(labels: readonly Text[]): Text {
  const { en, zh } = listed(labels);
  return { en: `Settings added: ${en}.`, zh: `新增设置：${zh}。` };
}

export function importHeadline(runs: string): Text {
  return { en: `Backup imported. Runs added: ${runs}.`, zh: `备份已导入，新增 ${runs} 局。` };
}

/** A line for each kind of thing that an import brought or changed. */
export function importNotes({ runs, pictures, raised }: Imported, number: (value: number) => string): Text[] {
  const line = (count: number, en: string, zh: string): Text[] =>
    count > 0 ? [{ en: `${en}: ${number(count)}.`, zh: `${zh}：${number(count)}。` }] : [];
  const slots = listed(pictures.added.map((slot) => settings[slot]));
  return [
    ...line(runs.waiting - runs.spare, "Runs that you can now continue", "现在可以继续的对局"),
    ...line(runs.spare, "Runs that wait on Home beside your own", "与你自己的对局并列在首页等待的对局"),
    ...line(
      runs.advanced - runs.ended,
      "Runs that had been played further, and have caught up",
      "在备份中玩得更远、现已同步的对局",
    ),
    ...line(
      runs.ended,
      "Waiting runs that had been played to their end, and are now among your results",
      "在备份中已玩完、现已计入成绩的未完成对局",
    ),
    ...line(raised, "Days and mazes with a new best", "刷新了最高分的每日挑战和迷宫"),
    ...(slots.en ? [{ en: `Pictures added: ${slots.en}.`, zh: `新增图片：${slots.zh}。` }] : []),
  ];
}
