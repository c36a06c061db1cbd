import type { Help } from "../../../kit/game.ts";
import { TWIST_NAMES } from "../rules/choices.ts";
import { MAZES } from "../rules/mazes.ts";
import { stage } from "../scenes.ts";
import { mazePicture } from "./mazes/picture.tsx";
import { messages } from "./messages.ts";
import { twistTopic } from "./twists.ts";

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
        en: "Spiky poison is deadly and stays for good. Each fruit adds one more, never right in front of you and never so that it closes a way. When no cell is fit for it, no more comes.",
        zh: "带刺的毒果碰到即死，而且不会消失。每吃一个果子就多一个毒果，但它不会贴着你出现，也不会堵死道路。没有合适的格子时，毒果就不再出现。",
      },
      {
        en: "Intermediate is twice as fast as Beginner. Advanced is as fast, with twice the poison.",
        zh: "中级的速度是初级的两倍。高级速度与中级相同，毒果加倍。",
      },
    ],
    duel: [
      {
        en: "Both snakes move at once, and whoever crashes loses the round. Meeting head-on is a draw. The first to win three rounds wins. Fruit makes you longer, which helps you to cut the other off.",
        zh: "两条蛇同时移动，撞上的一方输掉这一回合，迎头相撞算平局。先赢三回合者获胜。果子让你变长，更容易封住对手。",
      },
      {
        en: "With a friend: the arrows against WASD, a gamepad each, or a phone between you with half of the screen each. The second snake wears diamonds.",
        zh: "与朋友对战：方向键对 WASD，或各用一个手柄，也可以把手机放在中间，各在一半屏幕上滑动。第二条蛇身上有菱形花纹。",
      },
    ],
  },
  sections: [
    { title: messages.twists, topics: TWIST_NAMES.map(twistTopic) },
    {
      title: messages.more,
      topics: [
        {
          title: messages.mazes,
          picture: mazePicture(MAZES[4]?.maze ?? ""),
          paragraphs: [
            {
              en: "Twelve mazes wait under Mazes on the set-up screen, each with three stars to earn. Draw your own in the editor, and share it as a link or as text.",
              zh: "在开局画面的“迷宫”里有十二个迷宫，每个都有三颗星可拿。也可以在编辑器里自己画，再以链接或文本分享。",
            },
          ],
        },
        {
          title: messages.daily,
          picture: stage({
            size: [6, 4],
            snake: [0, 3, "urr"],
            fruit: [[4, 2]],
            poison: [[3, 0]],
            twist: "wrap",
          }),
          paragraphs: [
            {
              en: "Each date has one set-up, the same for everyone. Play it as often as you like, and score on each day to keep your streak.",
              zh: "每天一套玩法，人人相同，次数不限。每天都得分，就能保持连续天数。",
            },
          ],
        },
        {
          title: messages.autopilot,
          picture: stage({ size: [6, 4], snake: [0, 3, "uuurdddruuurdd"], fruit: [[5, 2]] }),
          paragraphs: [
            {
              en: "Under Classic, the computer can fill the whole board for you. Take over whenever you like; such a run is never listed.",
              zh: "在经典模式下，电脑可以替你填满整个棋盘。你随时可以接手，但这样的一局不计成绩。",
            },
          ],
        },
      ],
    },
  ],
};
