import type { Text } from "../../engine/text.ts";
import { MAX_NAME_LENGTH } from "../../storage/records.ts";

export const messages = {
  general: { en: "General", zh: "通用" },
  playerName: { en: "Player name", zh: "玩家名称" },
  nameTooLong: {
    en: `A player name can have at most ${MAX_NAME_LENGTH} characters. This one is not saved.`,
    zh: `玩家名称最多 ${MAX_NAME_LENGTH} 个字符，此名称未保存。`,
  },
  language: { en: "Language", zh: "语言" },
  vibration: { en: "Vibration", zh: "振动" },
  splits: { en: "Split times", zh: "分段计时" },
  smooth: { en: "Smooth motion", zh: "平滑动画" },
  smoothWhy: {
    en: "Turn it off to draw only once a step and save battery.",
    zh: "关闭后每步只绘制一次，更省电。",
  },

  look: { en: "Look", zh: "外观" },
  theme: { en: "Theme", zh: "主题" },
  system: { en: "System", zh: "跟随系统" },
  light: { en: "Light", zh: "浅色" },
  dark: { en: "Dark", zh: "深色" },
  blocks: { en: "Blocks", zh: "方块" },
  beads: { en: "Beads", zh: "珠子" },
  pocket: { en: "Pocket", zh: "掌机" },
  contrast: { en: "High contrast", zh: "高对比度" },

  pictures: { en: "Your pictures", zh: "自定义图片" },
  background: { en: "Background picture", zh: "背景图片" },
  fruit: { en: "Fruit picture", zh: "果子图片" },
  poison: { en: "Poison picture", zh: "毒果图片" },
  gameOver: { en: "Game-over picture", zh: "结束图片" },
  working: { en: "Wait…", zh: "稍候…" },
  choose: { en: "Choose", zh: "选择" },
  reset: { en: "Reset", zh: "重置" },
  pictureKept: { en: "The picture was not changed", zh: "图片未更改" },

  controls: { en: "Controls", zh: "操作" },
  dpad: { en: "D-pad", zh: "方向键" },
  auto: { en: "Auto", zh: "自动" },
  autoWhy: {
    en: "Auto leaves it out where you steer by dragging.",
    zh: "“自动”在拖动操作的模式中不显示方向键。",
  },
  centre: { en: "Centre", zh: "中" },
  hidden: { en: "Hidden", zh: "隐藏" },
  sensitivity: { en: "Swipe sensitivity", zh: "滑动灵敏度" },
  low: { en: "Low", zh: "低" },
  normal: { en: "Normal", zh: "标准" },
  high: { en: "High", zh: "高" },
  keys: { en: "Keys", zh: "按键" },
  fixedKeys: { en: "The arrows, Space and Escape always work.", zh: "箭头键、空格键和 Esc 键始终有效。" },
  keyRefused: {
    en: "That key is needed for something else. Choose another.",
    zh: "此按键另有用途，请换一个。",
  },
  pressKey: { en: "Press a key", zh: "请按键" },
  resetKeys: { en: "Reset keys", zh: "重置按键" },

  backup: { en: "Backup", zh: "备份" },
  backupWhat: {
    en: "One file holds your scores, replays, stars, streak, mazes, settings, pictures and waiting runs. Importing adds to what is here, brings runs and mazes up to date, and asks before it replaces a setting or a picture.",
    zh: "一个文件包含成绩、回放、星星、连续天数、迷宫、设置、图片和未完成的对局。导入时会与现有数据合并，把对局和迷宫更新到较新的进度，替换设置或图片前会先询问。",
  },
  backupIos: {
    en: "On an iPhone or iPad, Safari and the home-screen app keep separate data: export in one, and import in the other.",
    zh: "在 iPhone 或 iPad 上，Safari 与主屏幕应用的数据是分开的：请在一边导出，再到另一边导入。",
  },
  exportBackup: { en: "Export backup", zh: "导出备份" },
  importBackup: { en: "Import backup", zh: "导入备份" },
  exporting: { en: "Exporting…", zh: "正在导出…" },
  importing: { en: "Importing…", zh: "正在导入…" },
  readyToSave: { en: "The backup is ready, but not saved yet.", zh: "备份已生成，但尚未保存。" },
  saveBackup: { en: "Save backup", zh: "保存备份" },
  exported: { en: "Backup exported.", zh: "备份已导出。" },
  on: { en: "On", zh: "开" },
  off: { en: "Off", zh: "关" },
  notExported: { en: "Nothing was exported", zh: "未能导出" },
  notImported: { en: "Nothing was imported", zh: "未导入任何内容" },
} satisfies Record<string, Text>;

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Text = { en: "English", zh: "简体中文" };
