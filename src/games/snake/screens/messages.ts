import type { Text } from "../../../engine/text.ts";
import { messages as shell } from "../../../ui/challenge/messages.ts";

export const messages = {
  twists: { en: "Twists", zh: "花样" },
  none: { en: "None", zh: "无" },
  surprise: { en: "Surprise me", zh: "随机来点" },
  fruit: { en: "Fruit at once", zh: "果子数量" },
  mazes: { en: "Mazes", zh: "迷宫" },
  editor: { en: "Maze editor", zh: "迷宫编辑器" },
  editThis: { en: "Edit this maze", zh: "编辑此迷宫" },
  sharedMaze: { en: "Shared maze", zh: "分享的迷宫" },
  keep: { en: "Keep", zh: "收藏" },
  kept: { en: "Kept", zh: "已收藏" },
  keepWhy: { en: "Keep it to play it again later, in any mode.", zh: "收藏后可随时用任何模式再玩。" },
  keptWhere: { en: "It is under Mazes on Snake’s set-up screen.", zh: "可在贪吃蛇设置页的“迷宫”中找到它。" },
  daily: shell.daily,
  more: { en: "More to do", zh: "更多玩法" },

  autopilot: { en: "Watch the computer", zh: "看电脑玩" },
  planning: { en: "Planning the game…", zh: "正在规划…" },
  route: { en: "Show route", zh: "显示路线" },
  takenOver: { en: "Taken over from the computer", zh: "从电脑手中接手的一局" },
  endsTakenOver: { en: "This ends the run that you took over before.", zh: "这会结束你之前接手的那一局。" },
  takeOver: { en: "Take over", zh: "我来接手" },
} satisfies Record<string, Text>;

export function starsEarned(stars: number): Text {
  return { en: `${stars} of 3 stars`, zh: `已获 ${stars} 星，共 3 星` };
}

export function starTargets([one, two, three]: readonly string[]): Text {
  return {
    en: `Stars at ${one}, ${two} and ${three} points, with one fruit and no twists.`,
    zh: `只用一个果子且不加花样，得到 ${one}、${two}、${three} 分即可获得星星。`,
  };
}

export function nextStar(score: string): Text {
  return { en: `Next star at ${score}`, zh: `${score} 分可得下一颗星` };
}
