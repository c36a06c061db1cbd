import type { Mode } from "../../kit/game.ts";
import { stage } from "./scenes.ts";

const size = [6, 4] as const;

export const modes: readonly Mode[] = [
  {
    id: "classic",
    name: { en: "Classic", zh: "经典" },
    summary: { en: "Eat, grow, and keep off the edge and your tail.", zh: "吃果子变长，别撞到边界和自己。" },
    picture: stage({ size, snake: [0, 2, "rurr"], fruit: [[5, 1]] }),
  },
  {
    id: "speed-up",
    name: { en: "Speed-up", zh: "加速" },
    summary: { en: "The longer you grow, the faster you go.", zh: "身体越长，速度越快。" },
    picture: stage({ size, snake: [0, 0, "rrrrrddlll"], fruit: [[0, 2]] }),
  },
  {
    id: "orchard",
    name: { en: "Orchard", zh: "果园" },
    summary: { en: "Every fruit leaves more poison on the board.", zh: "每吃一个果子，就多出一些毒果。" },
    picture: stage({
      size,
      snake: [0, 3, "rruu"],
      fruit: [[4, 0]],
      poison: [
        [0, 1],
        [4, 2],
      ],
    }),
  },
  {
    id: "duel",
    name: { en: "Duel", zh: "对决" },
    summary: { en: "Outlast a friend or the computer, three times.", zh: "对战朋友或电脑，先赢三回合者胜。" },
    picture: stage({ size, snake: [5, 3, "llll"], rival: [0, 0, "rrrrd"], fruit: [[2, 1]] }),
  },
];
