import type { Help } from "../../../game/game.ts";
import { TWIST_NAMES } from "../rules/choices.ts";
import { MAZES } from "../rules/mazes.ts";
import { mazePicture, stage } from "./illustrations.ts";
import { twistTopic } from "./twists.ts";

export const help: Help = {
  modes: {
    classic: ["snake.help.classic", "snake.help.turns", "snake.help.speed"],
    "speed-up": ["snake.help.speedUp"],
    orchard: ["snake.help.poison", "snake.help.levels"],
    duel: ["snake.help.duel", "snake.help.friend"],
  },
  sections: [
    { title: "snake.twists", topics: TWIST_NAMES.map(twistTopic) },
    {
      title: "snake.more",
      topics: [
        {
          title: "snake.mazes",
          picture: mazePicture(MAZES[4]?.maze ?? ""),
          paragraphs: ["snake.help.mazes"],
        },
        {
          title: "snake.daily",
          picture: stage({
            size: [6, 4],
            snake: [0, 3, "urr"],
            fruit: [[4, 2]],
            poison: [[3, 0]],
            twist: "wrap",
          }),
          paragraphs: ["snake.help.daily"],
        },
        {
          title: "snake.autopilot",
          picture: stage({ size: [6, 4], snake: [0, 3, "uuurdddruuurdd"], fruit: [[5, 2]] }),
          paragraphs: ["snake.help.autopilot"],
        },
      ],
    },
  ],
};
