import type { Text } from "../../engine/text.ts";

export const messages = {
  steering: { en: "Steering", zh: "操作方式" },
  swipe: { en: "Swipe", zh: "滑动" },
  swipeHow: {
    en: "Swipe anywhere on the screen. Keep your finger down to make several turns in one stroke.",
    zh: "在屏幕任意位置滑动。手指不必抬起，一笔就能连续转向。",
  },
  dpad: { en: "D-pad", zh: "方向键" },
  dpadHow: {
    en: "Tap a key, or slide your thumb from one to the next. Move or hide it in Settings; Waves shows it once you have chosen its place.",
    zh: "点按方向键，或让拇指从一个键滑到另一个键。可在“设置”中移动或隐藏它；选定位置后，闯关模式也会显示。",
  },
  gamepad: { en: "Gamepad", zh: "手柄" },
  gamepadHow: {
    en: "The D-pad or the left stick steers, and Start pauses. In menus, A chooses and B goes back.",
    zh: "用十字键或左摇杆控制方向，Start 键暂停。在菜单中，A 键确认，B 键返回。",
  },
  keyboard: { en: "Keyboard", zh: "键盘" },
  keyboardHow: {
    en: "A direction skips the countdown. Choose other keys in Settings.",
    zh: "按任一方向即可跳过倒计时。可在“设置”中更改按键。",
  },
  races: { en: "Replays and ghosts", zh: "回放与幽灵" },
  racesHow: {
    en: "Every listed score keeps its replay. After a run, Share makes a link with which a friend can watch it, or race its ghost from the same start. Race your best does the same with your own record. A race has a fixed speed, and never ends your own waiting run.",
    zh: "每个上榜的成绩都会保留回放。一局结束后点“分享”可生成链接，朋友可以观看，或从相同的开局与你的幽灵比赛。“挑战最佳”则是与自己的纪录比赛。比赛的速度是固定的，也不会结束你自己未完成的那局。",
  },
  silentSwitch: {
    en: "No sound on an iPhone? Its silent switch mutes the game, whatever the Sound setting says.",
    zh: "iPhone 上没有声音？无论“声音”如何设置，静音开关都会让游戏静音。",
  },
  about: { en: "About", zh: "关于" },
  privacy: {
    en: "No account, no ads and no server. Your scores, settings and pictures stay on this device, and every run is saved as you play.",
    zh: "没有账号，没有广告，也没有服务器。成绩、设置和图片只保存在这台设备上，每一局都会随玩随存。",
  },
  version: { en: "Version", zh: "版本" },
} satisfies Record<string, Text>;
