import type { Text } from "../../engine/text.ts";

export const messages = {
  name: { en: "Snake", zh: "贪吃蛇" },
  board: { en: "Board", zh: "棋盘" },
  speed: { en: "Speed", zh: "速度" },
  level: { en: "Level", zh: "难度" },
  length: { en: "Length", zh: "长度" },
  beginner: { en: "Beginner", zh: "初级" },
  intermediate: { en: "Intermediate", zh: "中级" },
  advanced: { en: "Advanced", zh: "高级" },
  slower: { en: "Slower", zh: "减速" },
  normalSpeed: { en: "Normal speed", zh: "正常速度" },
  faster: { en: "Faster", zh: "加速" },
} satisfies Record<string, Text>;

export function speedOf(speed: string): Text {
  return { en: `Speed ${speed}`, zh: `速度 ${speed}` };
}
