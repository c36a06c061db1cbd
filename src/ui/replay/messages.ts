import type { Text } from "../../engine/text.ts";

export const messages = {
  open: { en: "Open replay", zh: "打开回放" },
  notOpened: { en: "The replay was not opened", zh: "未能打开回放" },
  gone: {
    en: "it is no longer here. Only the top 10 of each category keep their replays",
    zh: "回放已不存在。每个类别只保留前十名的回放",
  },
  save: { en: "Save replay", zh: "保存回放" },
  preparing: { en: "Preparing the replay…", zh: "正在准备回放…" },
  play: { en: "Play", zh: "播放" },
  position: { en: "Position", zh: "进度" },
  speed: { en: "Playback speed", zh: "播放速度" },
} satisfies Record<string, Text>;

export function wrongClaim(claimed: string, actual: string): Text {
  return {
    en: `This replay claims a score of ${claimed}, but it scores ${actual}.`,
    zh: `此回放声称得分为 ${claimed}，实际得分为 ${actual}。`,
  };
}
