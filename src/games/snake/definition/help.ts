import type { Help, Topic } from "../../../game/game.ts";
import { CAST, type Character } from "../rules/arena/cast.ts";
import { staged, withPoster } from "./menu-art.ts";
import { DAILY_PICTURE, EDITOR_PICTURE, JOURNEY_PICTURE, TOGETHER_PICTURE } from "./tiles.ts";
import { TWIST_GROUPS, twistsIn, twistTopic } from "./twists.ts";

function rivalTopic(character: Character): Topic {
  return {
    title: `arena.rival.${character.id}.name`,
    picture: {
      // The player's snake lies outside the picture.
      illustration: async () => ({
        ...(await staged({
          size: [9, 3],
          snake: [6, 1, "rr"],
          arena: { others: [[0, 2, "urr"]], cast: [character] },
          fruit: [],
        })()),
        width: 4,
      }),
      async poster() {
        const [{ facePortrait }, { rivalSkin }] = await Promise.all([
          import("../art/portraits.ts"),
          import("../art/seat-skins.ts"),
        ]);
        return facePortrait(rivalSkin(character));
      },
    },
    paragraphs: [`arena.rival.${character.id}.habit`],
  };
}

export const help: Help = {
  modes: {
    classic: ["snake.help.classic", "snake.help.turns", "snake.help.speed"],
    "speed-up": ["snake.help.speedUp"],
    orchard: ["snake.help.poison", "snake.help.levels"],
    duel: ["snake.help.duel", "snake.help.friend"],
    arena: ["arena.help.rules"],
  },
  sections: [
    {
      title: "map.journey",
      topics: [{ picture: JOURNEY_PICTURE, paragraphs: ["snake.help.journey", "snake.help.puzzles"] }],
    },
    { title: "snake.daily", topics: [{ picture: DAILY_PICTURE, paragraphs: ["snake.help.daily"] }] },
    {
      title: "snake.mode.arena.name",
      topics: [
        {
          title: "arena.wall",
          picture: withPoster("arenaWall", {
            size: [7, 5],
            snake: [0, 0, "rrrdd"],
            arena: { others: [], warns: true },
            fruit: [],
          }),
          paragraphs: ["arena.help.wall"],
        },
        {
          title: "arena.together",
          picture: TOGETHER_PICTURE,
          paragraphs: ["arena.help.together"],
        },
      ],
    },
    { title: "arena.help.cast", topics: CAST.map(rivalTopic) },
    ...TWIST_GROUPS.map((group) => ({
      title: `snake.group.${group}.title` as const,
      topics: twistsIn(group).map(twistTopic),
    })),
    {
      title: "snake.more",
      topics: [
        {
          title: "snake.mazes",
          picture: EDITOR_PICTURE,
          paragraphs: ["snake.help.mazes"],
        },
        {
          title: "snake.autopilot",
          picture: {
            illustration: staged({ size: [6, 4], snake: [0, 3, "uuurdddruuurdd"], fruit: [[5, 2]] }),
          },
          paragraphs: ["snake.help.autopilot"],
        },
      ],
    },
  ],
};
