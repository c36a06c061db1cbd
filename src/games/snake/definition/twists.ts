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
  keys: {
    size,
    snake: [0, 3, "uu"],
    fruit: [[4, 2]],
    pieces: [
      ["gate", 4, 2],
      ["key", 2, 1],
    ],
  },
  crates: {
    size,
    snake: [0, 3, "ur"],
    fruit: [],
    pieces: [
      ["crate", 2, 2],
      ["pad", 5, 2],
    ],
  },
  currents: {
    size,
    snake: [0, 3, "ur"],
    fruit: [[5, 0]],
    pieces: [1, 2, 3].map((y) => ["current", 3, y, { way: "up" }]),
  },
  ice: {
    size,
    snake: [0, 3, "ur"],
    fruit: [[5, 0]],
    pieces: [2, 3, 4].flatMap((x) => [1, 2].map((y) => ["ice", x, y] as const)),
  },
  bridges: { size, snake: [0, 1, "rrrrddlluuu"], fruit: [], pieces: [["bridge", 2, 1]] },
  hedgehogs: { size, snake: [0, 3, "rru"], fruit: [[5, 3]], pieces: [["hedgehog", 3, 1, { way: "right" }]] },
  mines: { size, snake: [0, 3, "uuu"], fruit: [], pieces: [["mine", 3, 2, { due: 11 }]] },
  mirror: { size, snake: [0, 1, "urr"], rival: [5, 2, "dll"], fruit: [[4, 0]] },
  gaps: { size, snake: [0, 3, "uurrrr"], fruit: [[5, 3]] },
  shed: {
    size,
    snake: [2, 0, "rrr"],
    fruit: [],
    pieces: [0, 1, 2, 3, 4].map((x) => ["skin", x, 2, { way: "right", due: 8 + 6 * x }]),
  },
  magnet: { size, snake: [0, 3, "ur"], fruit: [[4, 2]] },
  shells: { size, snake: [0, 3, "ur"], fruit: [[4, 1]], pieces: [["shell", 4, 1, { way: "left" }]] },
};

/** The set-up screen and Help show the twists by what they change. The first has room for seven in a group. */
export const TWIST_GROUPS = {
  food: ["portals", "runaway", "bonus", "sour", "keys", "crates", "shells"],
  ground: ["wrap", "fog", "currents", "ice", "bridges", "hedgehogs", "mines"],
  body: ["twin", "peaceful", "mirror", "gaps", "shed", "magnet"],
} as const satisfies Record<string, readonly TwistName[]>;

export type TwistGroup = keyof typeof TWIST_GROUPS;
export const GROUP_NAMES: readonly TwistGroup[] = ["food", "ground", "body"];

export function twistTopic(twist: TwistName): Topic {
  return {
    title: `snake.twist.${twist}.name`,
    paragraphs: [`snake.twist.${twist}.summary`],
    picture: withPoster(twist, { ...TWISTS[twist], twist }),
  };
}
