import type { Text } from "../../../../engine/text.ts";

export const messages = {
  bestToday: { en: "Best today", zh: "今日最高" },
  streak: { en: "Streak", zh: "连续天数" },
  invitation: { en: "The same for everyone, today only", zh: "人人相同，仅限今天" },
  unfinished: { en: "Your run is waiting", zh: "有一局尚未完成" },
  earlier: { en: "Earlier month", zh: "上个月" },
  later: { en: "Later month", zh: "下个月" },
} satisfies Record<string, Text>;

export function resultText(day: string, setup: string, score: string, streak: string): Text {
  return {
    en: `Pocket Arcade daily ${day}\n🐍 ${setup}\n🍎 ${score} points · 🔥 ${streak}-day streak`,
    zh: `口袋街机每日挑战 ${day}\n🐍 ${setup}\n🍎 ${score} 分 · 🔥 连续 ${streak} 天`,
  };
}

export function waitingFrom(day: string): Text {
  return { en: `A run of ${day} is waiting.`, zh: `${day} 的一局尚未完成。` };
}
