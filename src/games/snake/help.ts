import type { Help } from "../../kit/game.ts";

export const help: Help = {
  modes: {
    classic: [
      {
        en: "Each fruit scores 10 and makes you one cell longer. The run ends when you hit the edge or yourself. Fill the whole board to win.",
        zh: "每个果子得 10 分，身体变长一格。撞到边界或自己，本局就结束。填满整个棋盘即获胜。",
      },
      {
        en: "Two turns can wait in line, so a quick U-turn or sidestep always lands. Just before a crash, the snake hesitates for an instant to let you save it.",
        zh: "最多可以连续排两个转向，所以快速掉头或变道总能生效。即将撞上时，蛇会稍停一瞬，留给你补救。",
      },
      {
        en: "Change the speed with + and − or on the pause screen; 0 sets it to 15. A score is listed with the slowest speed that you moved at.",
        zh: "按 + 和 − 或在暂停画面调整速度，按 0 恢复为 15。成绩按本局用过的最慢速度登记。",
      },
    ],
    "speed-up": [
      {
        en: "A 22×22 board. You start slowly, speed up at length 6, and reach ten cells a second at length 9. Fruit keeps two cells away from the edge.",
        zh: "22×22 的棋盘。开始时很慢，长度到 6 时加速，到 9 时达到每秒十格。果子与边界至少隔两格。",
      },
    ],
    orchard: [
      {
        en: "Spiky poison is deadly and stays for good. Each fruit adds one more, never right in front of you and never so that it closes a way.",
        zh: "带刺的毒果碰到即死，而且不会消失。每吃一个果子就多一个毒果，但它不会贴着你出现，也不会堵死道路。",
      },
      {
        en: "Intermediate is twice as fast as Beginner. Advanced is as fast, with twice the poison.",
        zh: "中级的速度是初级的两倍。高级速度与中级相同，毒果加倍。",
      },
    ],
  },
};
