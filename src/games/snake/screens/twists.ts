import type { Text } from "../../../engine/text.ts";
import type { Topic } from "../../../kit/game.ts";
import { messages } from "../messages.ts";
import type { TwistName } from "../rules/choices.ts";
import { type Scene, stage } from "../scenes.ts";

const size = [6, 4] as const;

const TWISTS: Readonly<Record<TwistName, readonly [Text, Scene]>> = {
  wrap: [
    { en: "Leave by one edge, and come in at the opposite one.", zh: "从一边出去，会从对面进来。" },
    { size, snake: [4, 2, "rrru"], fruit: [[3, 1]] },
  ],
  portals: [
    {
      en: "Fruit comes in pairs. Eat one, and your head comes out at the other.",
      zh: "果子成对出现。吃掉一个，蛇头就从另一个钻出来。",
    },
    {
      size,
      snake: [0, 3, "uu"],
      fruit: [
        [2, 1],
        [5, 3],
      ],
    },
  ],
  twin: [
    { en: "Each fruit swaps your head and your tail.", zh: "每吃一个果子，头尾就互换。" },
    { size, snake: [0, 2, "rrur"], fruit: [[5, 1]] },
  ],
  runaway: [
    { en: "Fruit runs at half your speed, and bounces.", zh: "果子以一半的速度逃跑，碰到东西会反弹。" },
    { size, snake: [0, 3, "urr"], fruit: [[4, 2]] },
  ],
  fog: [
    { en: "You see only what is near your head or a fruit.", zh: "只能看见蛇头和果子附近。" },
    { size: [12, 8], snake: [0, 7, "urrurruu"], fruit: [[10, 2]] },
  ],
  bonus: [
    {
      en: "Every fifth fruit brings a beetle worth up to 100. Be quick: it leaves in 20 steps.",
      zh: "每五个果子引来一只甲虫，最多值 100 分。要快，20 步后它就走了。",
    },
    { size, snake: [0, 3, "urr"], fruit: [], extra: [4, 1] },
  ],
  sour: [
    {
      en: "The lemon costs a segment and 10 points. At length 2 it ends the run.",
      zh: "柠檬会扣掉一节身体和 10 分。长度为 2 时吃到它，本局结束。",
    },
    { size, snake: [0, 3, "urr"], fruit: [[4, 0]], extra: [4, 2] },
  ],
  peaceful: [
    {
      en: "You cannot lose: you wait at walls and pass over yourself.",
      zh: "永远不会输：遇墙就停下，还能越过自己。",
    },
    { size, snake: [0, 2, "rrrdluur"], fruit: [[5, 1]] },
  ],
};

export function twistTopic(twist: TwistName): Topic {
  const [what, scene] = TWISTS[twist];
  return { title: messages[twist], paragraphs: [what], picture: stage({ ...scene, twist }) };
}
