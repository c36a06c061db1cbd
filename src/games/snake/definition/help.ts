import type { Help } from "../../../game/game.ts";
import { staged } from "./menu-art.ts";
import { DAILY_PICTURE, EDITOR_PICTURE, JOURNEY_PICTURE } from "./tiles.ts";
import { GROUP_NAMES, TWIST_GROUPS, twistTopic } from "./twists.ts";

export const help: Help = {
  modes: {
    classic: ["snake.help.classic", "snake.help.turns", "snake.help.speed"],
    "speed-up": ["snake.help.speedUp"],
    orchard: ["snake.help.poison", "snake.help.levels"],
    duel: ["snake.help.duel", "snake.help.friend"],
  },
  sections: [
    ...GROUP_NAMES.map((group) => ({
      title: `snake.group.${group}.title` as const,
      topics: TWIST_GROUPS[group].map(twistTopic),
    })),
    {
      title: "snake.more",
      topics: [
        {
          title: "map.journey",
          picture: JOURNEY_PICTURE,
          paragraphs: ["snake.help.journey", "snake.help.puzzles"],
        },
        {
          title: "snake.mazes",
          picture: EDITOR_PICTURE,
          paragraphs: ["snake.help.mazes"],
        },
        {
          title: "snake.daily",
          picture: DAILY_PICTURE,
          paragraphs: ["snake.help.daily"],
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
