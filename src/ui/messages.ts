import type { Text } from "../engine/text.ts";

/** What Home, set-up and play say. Screens that load later have messages of their own. */
export const messages = {
  appName: { en: "Pocket Arcade", zh: "口袋街机" },
  back: { en: "Back", zh: "返回" },
  home: { en: "Home", zh: "首页" },
  scores: { en: "Scores", zh: "排行榜" },
  help: { en: "Help", zh: "帮助" },
  settings: { en: "Settings", zh: "设置" },

  play: { en: "Play", zh: "开玩" },
  modes: { en: "Modes", zh: "模式" },
  mode: { en: "Mode", zh: "模式" },
  start: { en: "Start", zh: "开始" },
  seed: { en: "Seed", zh: "种子" },
  endsWaitingRun: {
    en: "Starting ends your waiting run. Its score still counts.",
    zh: "开始新的一局会结束未完成的那局，其得分仍然有效。",
  },

  score: { en: "Score", zh: "得分" },
  best: { en: "Best", zh: "最高" },
  ghost: { en: "Ghost", zh: "幽灵" },
  time: { en: "Time", zh: "时间" },
  rank: { en: "Rank", zh: "名次" },
  pause: { en: "Pause", zh: "暂停" },
  sound: { en: "Sound", zh: "声音" },
  up: { en: "Up", zh: "上" },
  down: { en: "Down", zh: "下" },
  left: { en: "Left", zh: "左" },
  right: { en: "Right", zh: "右" },
  playfield: { en: "Playfield", zh: "游戏区域" },
  turnsHint: { en: "Swipe anywhere to turn", zh: "在任意位置滑动即可转向" },
  freeHint: { en: "Drag anywhere to move", zh: "在任意位置拖动即可移动" },

  paused: { en: "Paused", zh: "已暂停" },
  continue: { en: "Continue", zh: "继续" },
  restart: { en: "Restart", zh: "重新开始" },
  exit: { en: "Exit", zh: "退出" },
  lost: { en: "Game over", zh: "游戏结束" },
  won: { en: "You win!", zh: "你赢了！" },
  newRecord: { en: "New record!", zh: "新纪录！" },
  beatGhost: { en: "You beat the ghost!", zh: "你战胜了幽灵！" },
  playAgain: { en: "Play again", zh: "再玩一次" },
  replay: { en: "Replay", zh: "回放" },

  install: { en: "Install", zh: "安装" },
  takenElsewhere: { en: "This run went on in another tab.", zh: "这一局已在另一个标签页中继续。" },
  unlisted: { en: "This run is not listed", zh: "这一局不计成绩" },
  notSaving: { en: "Not being saved", zh: "未能保存" },

  badLink: { en: "This link cannot be opened", zh: "无法打开此链接" },
  useDefaults: { en: "Use the defaults", zh: "使用默认设置" },
  damagedRun: { en: "The saved run cannot be continued", zh: "无法继续已保存的一局" },
  crashed: { en: "Something went wrong", zh: "出错了" },
  crashedAdvice: {
    en: "The fault is ours. Your run was saved, and you can continue it from Home.",
    zh: "这是我们的问题。进度已保存，可以从首页继续。",
  },
  notLoaded: {
    en: "This part of the app has not been downloaded. Check your connection, then reload.",
    zh: "应用的这一部分尚未下载。请检查网络后重新加载。",
  },
  reload: { en: "Reload", zh: "重新加载" },
} satisfies Record<string, Text>;
