import type { Topic } from "../../../game/game.ts";
import type { TwistName } from "../rules/choices.ts";
import type { Staging } from "../view/illustrations.ts";
import { withPoster } from "./menu-art.ts";

const size = [6, 4] as const;

const TWISTS: Readonly<Record<TwistName, Staging>> = {
  wrap: { size, snake: [4, 2, "rrru"], fruit: [[3, 1]] },
  portals: {
    size,
    snake: [0, 3, "uu"],
    fruit: [
      [2, 1],
      [5, 3],
    ],
  },
  twin: { size, snake: [0, 2, "rrur"], fruit: [[5, 1]] },
  runaway: { size, snake: [0, 3, "urr"], fruit: [[4, 2]] },
  fog: { size: [12, 8], snake: [0, 7, "urrurruu"], fruit: [[10, 2]] },
  bonus: { size, snake: [0, 3, "urr"], fruit: [], extra: [4, 1] },
  sour: { size, snake: [0, 3, "urr"], fruit: [[4, 0]], extra: [4, 2] },
  peaceful: { size, snake: [0, 2, "rrrdluur"], fruit: [[5, 1]] },
};

export function twistTopic(twist: TwistName): Topic {
  return {
    title: `snake.twist.${twist}.name`,
    paragraphs: [`snake.twist.${twist}.summary`],
    picture: withPoster(twist, { ...TWISTS[twist], twist }),
  };
}
