import type { Topic } from "../../../game/game.ts";
import { TWIST_NAMES, type TwistName } from "../rules/choices.ts";
import type { Staging } from "../view/illustrations.ts";
import { withPoster } from "./menu-art.ts";

const size = [6, 4] as const;

/** The set-up screen and Help show the twists by what they change. Seven and Surprise me fill a group's two rows. */
export const TWIST_GROUPS = ["food", "ground", "body"] as const;
export type TwistGroup = (typeof TWIST_GROUPS)[number];

/** Each twist's group, and the moment that its tile shows in a flat theme. */
const TILES: Readonly<Record<TwistName, Staging & { readonly group: TwistGroup }>> = {
  wrap: { group: "ground", size, snake: [4, 2, "rrru"], fruit: [[3, 1]] },
  portals: {
    group: "food",
    size,
    snake: [0, 3, "uu"],
    fruit: [
      [2, 1],
      [5, 3],
    ],
  },
  twin: { group: "body", size, snake: [0, 2, "rrur"], fruit: [[5, 1]] },
  runaway: { group: "food", size, snake: [0, 3, "urr"], fruit: [[4, 2]] },
  fog: { group: "ground", size: [12, 8], snake: [0, 7, "urrurruu"], fruit: [[10, 2]] },
  bonus: { group: "food", size, snake: [0, 3, "urr"], fruit: [], extra: ["bonus", 4, 1] },
  sour: { group: "food", size, snake: [0, 3, "urr"], fruit: [[4, 0]], extra: ["sour", 4, 2] },
  peaceful: { group: "body", size, snake: [0, 2, "rrrdluur"], fruit: [[5, 1]] },
  keys: {
    group: "food",
    size,
    snake: [0, 3, "uu"],
    fruit: [[4, 2]],
    pieces: [
      ["gate", 4, 2],
      ["key", 2, 1],
    ],
  },
  crates: {
    group: "food",
    size,
    snake: [0, 3, "ur"],
    fruit: [],
    pieces: [
      ["crate", 2, 2],
      ["pad", 5, 2],
    ],
  },
  currents: {
    group: "ground",
    size,
    snake: [0, 3, "ur"],
    fruit: [[5, 0]],
    pieces: [1, 2, 3].map((y) => ["current", 3, y, { way: "up" }]),
  },
  ice: {
    group: "ground",
    size,
    snake: [0, 3, "ur"],
    fruit: [[5, 0]],
    pieces: [2, 3, 4].flatMap((x) => [1, 2].map((y) => ["ice", x, y] as const)),
  },
  bridges: { group: "ground", size, snake: [0, 1, "rrrrddlluuu"], fruit: [], pieces: [["bridge", 2, 1]] },
  hedgehogs: {
    group: "ground",
    size,
    snake: [0, 3, "rru"],
    fruit: [[5, 3]],
    pieces: [["hedgehog", 3, 1, { way: "right" }]],
  },
  mines: { group: "ground", size, snake: [0, 3, "uuu"], fruit: [], pieces: [["mine", 3, 2, { due: 11 }]] },
  mirror: { group: "body", size, snake: [0, 1, "urr"], rival: [5, 2, "dll"], fruit: [[4, 0]] },
  gaps: { group: "body", size, snake: [0, 3, "uurrrr"], fruit: [[5, 3]] },
  shed: {
    group: "body",
    size,
    snake: [2, 0, "rrr"],
    fruit: [],
    pieces: [0, 1, 2, 3, 4].map((x) => ["skin", x, 2, { way: "right", due: 8 + 6 * x }]),
  },
  magnet: { group: "body", size, snake: [0, 3, "ur"], fruit: [[4, 2]] },
  shells: {
    group: "food",
    size,
    snake: [0, 3, "ur"],
    fruit: [[4, 1]],
    pieces: [["shell", 4, 1, { way: "left" }]],
  },
};

export function groupOf(twist: TwistName): TwistGroup {
  return TILES[twist].group;
}

export function twistsIn(group: TwistGroup): TwistName[] {
  return TWIST_NAMES.filter((twist) => groupOf(twist) === group);
}

export function twistTopic(twist: TwistName): Topic {
  return {
    title: `snake.twist.${twist}.name`,
    paragraphs: [`snake.twist.${twist}.summary`],
    picture: withPoster(twist, { ...TILES[twist], twist }),
  };
}
