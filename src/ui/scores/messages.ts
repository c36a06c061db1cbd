import type { Text } from "../../engine/text.ts";
import { playerOf } from "../../kit/messages.ts";

export const messages = {
  category: { en: "Category", zh: "类别" },
  player: { en: "Player", zh: "玩家" },
  details: { en: "Details", zh: "详情" },
  topTen: { en: "Top 10", zh: "前十名" },
  none: {
    en: "No scores yet. Play a run, and it will be listed here.",
    zh: "还没有成绩。玩一局，成绩就会出现在这里。",
  },
  noneHere: { en: "No run in this category has scored yet.", zh: "此类别还没有得分的对局。" },
  noMatches: { en: "No match in this category has been decided yet.", zh: "此类别还没有分出胜负的对决。" },
  unreadable: { en: "Your scores cannot be read at the moment.", zh: "暂时无法读取你的成绩。" },
  listGone: {
    en: "That top 10 has been cleared, or its run is still waiting.",
    zh: "那个排行榜已被清除，或其对局尚未完成。",
  },
  reading: { en: "Reading your scores…", zh: "正在读取成绩…" },
  clearing: { en: "Clearing…", zh: "正在清除…" },
  newest: { en: "New", zh: "最新" },
  recent: { en: "Recent scores", zh: "最近成绩" },
  lifetime: { en: "Lifetime", zh: "累计" },
  won: { en: "Won", zh: "胜" },
  lost: { en: "Lost", zh: "负" },
  lastMatches: { en: "Last matches", zh: "最近的对决" },
  runs: { en: "Runs", zh: "局数" },
  points: { en: "Points", zh: "总分" },
  clear: { en: "Clear", zh: "清除" },
  notCleared: { en: "Nothing was cleared", zh: "未能清除" },
} satisfies Record<string, Text>;

export function clearQuestion(category: string): Text {
  return {
    en: `Erase every run and replay of ${category}? This cannot be undone. Your stars and your streak stay.`,
    zh: `要清除“${category}”的全部成绩和回放吗？此操作无法撤销。星星和连续天数会保留。`,
  };
}

export function olderRules(revision: number): Text {
  return { en: `rules ${revision}`, zh: `第 ${revision} 版规则` };
}

export function damagedRecords(count: string): Text {
  return {
    en: `Damaged records that cannot be shown: ${count}. They have not been deleted.`,
    zh: `有 ${count} 条记录已损坏，无法显示，但没有被删除。`,
  };
}

export function watch(rank: number): Text {
  return { en: `Watch replay ${rank}`, zh: `观看第 ${rank} 名的回放` };
}

export function dailyOf(day: string): Text {
  return { en: `Daily challenge ${day}`, zh: `每日挑战 ${day}` };
}

/** Between two people, a match is not won or lost but goes to one of them. */
export function matchOutcome(outcome: "won" | "lost", seats = 1): Text {
  if (seats === 1) return messages[outcome];
  const { en, zh } = playerOf(outcome === "won" ? 0 : 1);
  return { en: `${en} won`, zh: `${zh} 胜` };
}
