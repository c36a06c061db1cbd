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
  maze: { en: "Maze", zh: "迷宫" },
  fullBoard: { en: "Full board", zh: "填满棋盘" },

  wrap: { en: "Wrap", zh: "穿墙" },
  portals: { en: "Portals", zh: "传送门" },
  twin: { en: "Twin", zh: "双头" },
  runaway: { en: "Runaway", zh: "逃跑" },
  fog: { en: "Fog", zh: "迷雾" },
  bonus: { en: "Bonus", zh: "奖励" },
  sour: { en: "Sour", zh: "酸果" },
  peaceful: { en: "Peaceful", zh: "和平" },

  rival: { en: "Rival", zh: "对手" },
  human: { en: "Friend", zh: "朋友" },
  easy: { en: "Easy", zh: "简单" },
  medium: { en: "Medium", zh: "中等" },
  hard: { en: "Hard", zh: "困难" },
  you: { en: "You", zh: "你" },
  player: { en: "Player", zh: "玩家" },
  computer: { en: "Computer", zh: "电脑" },
  draw: { en: "A draw", zh: "平局" },
} satisfies Record<string, Text>;

/** The built-in mazes, by their titles. */
export const MAZE_NAMES = {
  Pillars: "石柱",
  Corners: "四角",
  Lanes: "车道",
  Grove: "小树林",
  Crossroads: "十字路口",
  Pinwheel: "风车",
  Rooms: "四间房",
  Keep: "城堡",
  Comb: "梳子",
  Slalom: "回旋道",
  Spiral: "螺旋",
  Labyrinth: "迷阵",
} as const;

export function mazeName(title: string): Text {
  return { en: title, zh: new Map<string, string>(Object.entries(MAZE_NAMES)).get(title) ?? title };
}

export function speedOf(speed: string): Text {
  return { en: `Speed ${speed}`, zh: `速度 ${speed}` };
}

export function fruitOf(count: number): Text {
  return { en: `${count} fruit`, zh: `${count} 个果子` };
}

export function roundTo(winner: Text): Text {
  return { en: `Round won: ${winner.en}`, zh: `本回合胜者：${winner.zh}` };
}

export function matchTo(winner: Text): Text {
  return { en: `${winner.en} wins!`, zh: `${winner.zh}获胜！` };
}
