import type { Text } from "../../../../engine/text.ts";

export const messages = {
  tool: { en: "Tool", zh: "工具" },
  wall: { en: "Wall", zh: "墙" },
  erase: { en: "Erase", zh: "擦除" },
  start: { en: "Snake", zh: "蛇" },
  fruit: { en: "Fruit", zh: "果子" },
  free: { en: "Free", zh: "空" },
  grid: { en: "Maze grid", zh: "迷宫网格" },
  how: {
    en: "Draw with a finger or the mouse. Two fingers zoom and move the board. Tap the head again to turn it. With keys: the arrows move, Space paints, and Shift with an arrow paints a line.",
    zh: "用手指或鼠标绘制，双指可缩放和移动，再点一次蛇头可转向。键盘：方向键移动，空格键绘制，Shift 加方向键连续绘制。",
  },
  undo: { en: "Undo", zh: "撤销" },
  tryIt: { en: "Try it", zh: "试玩" },
  width: { en: "Width", zh: "宽" },
  height: { en: "Height", zh: "高" },
  name: { en: "Maze name", zh: "迷宫名称" },
  save: { en: "Save", zh: "保存" },
  saved: { en: "Saved", zh: "已保存" },
  namesake: {
    en: "Another of your mazes has this name. Save keeps both.",
    zh: "你的另一个迷宫也叫这个名字，保存后两个都会保留。",
  },
  rename: { en: "Rename instead", zh: "改为重命名" },
  blank: { en: "New", zh: "新建" },
  own: { en: "Your mazes", zh: "你的迷宫" },
  play: { en: "Play", zh: "开玩" },
  edit: { en: "Edit", zh: "编辑" },
  remove: { en: "Delete", zh: "删除" },
  asText: { en: "As text", zh: "文本格式" },
  text: { en: "Maze text", zh: "迷宫文本" },
  useText: { en: "Use this text", zh: "使用此文本" },
  unused: { en: "Not used yet", zh: "尚未使用" },
  discard: { en: "Discard", zh: "放弃修改" },
  openFile: { en: "Open maze file", zh: "打开迷宫文件" },
  saveFile: { en: "Save maze file", zh: "保存迷宫文件" },
  notRead: { en: "The maze was not read", zh: "未能读取迷宫" },
} satisfies Record<string, Text>;

export function copyOf(title: string): Text {
  return {
    en: `Under a new name, Save makes a copy and leaves ${title} as it is.`,
    zh: `换了名称后，“保存”会另存一份，“${title}”保持不变。`,
  };
}

export function removeQuestion(title: string): Text {
  return { en: `Delete ${title}? Its scores stay.`, zh: `要删除“${title}”吗？成绩会保留。` };
}

export function cursorAt(x: number, y: number, holds: Text): Text {
  return {
    en: `Column ${x + 1}, row ${y + 1}: ${holds.en}`,
    zh: `第 ${x + 1} 列第 ${y + 1} 行：${holds.zh}`,
  };
}
