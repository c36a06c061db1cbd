import { message, nested } from "../../../engine/message.ts";
import type { Collection, Milestone } from "../../../game/collection.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { FEATS, JOURNEY_LINK, wayToLevel } from "./feats.ts";
import { journeyOf } from "./journey-progress.ts";
import { levelWords } from "./level-words.ts";
import { mazeStarsIn } from "./progress.ts";

/** The Journey's and the mazes' together. */
function stars(count: number): Milestone {
  return {
    task: message("collection.stars", { count }),
    target: count,
    link: JOURNEY_LINK,
    reached: (progress) => mazeStarsIn(progress).reduce((sum, each) => sum + each, journeyOf(progress).stars),
  };
}

/** A boss gives up its skin. */
function boss(level: number): Milestone {
  return {
    task: message("collection.boss", { name: nested(levelWords(level).name), level }),
    target: level,
    link: JOURNEY_LINK,
    reached: wayToLevel(level),
  };
}

export const collection: Collection<SnakeState, SnakeEvent> = {
  feats: FEATS,
  pictures: async () => (await import("../art/collection.ts")).PICTURES,
  shelves: [
    {
      slot: "skin",
      title: "collection.skins",
      things: [
        { id: "sprout", name: "skin.sprout" },
        { id: "berry", name: "skin.berry" },
        { id: "sky", name: "skin.sky" },
        { id: "plum", name: "skin.plum" },
        { id: "coral", name: "skin.coral", earnedBy: stars(2) },
        { id: "bumble", name: "skin.bumble", earnedBy: boss(10) },
        { id: "sweetheart", name: "skin.sweetheart", earnedBy: "habit" },
        { id: "fern", name: "skin.fern", earnedBy: stars(30) },
        { id: "bluebell", name: "skin.bluebell", earnedBy: boss(20) },
        { id: "royal", name: "skin.royal", earnedBy: "survivor" },
        { id: "tango", name: "skin.tango", earnedBy: boss(30) },
        { id: "robo", name: "skin.robo", earnedBy: boss(40) },
        { id: "starry", name: "skin.starry", earnedBy: stars(100) },
        { id: "rainbow", name: "skin.rainbow", earnedBy: "fullHouse" },
        { id: "dragon", name: "skin.dragon", earnedBy: "journeysEnd" },
      ],
    },
    {
      slot: "fruit",
      title: "collection.fruit",
      hiddenBy: "fruit",
      things: [
        { id: "local", name: "fruit.local" },
        { id: "apple", name: "fruit.apple" },
        { id: "cherries", name: "fruit.cherries", earnedBy: "snack" },
        { id: "melon", name: "fruit.melon", earnedBy: stars(12) },
        { id: "strawberry", name: "fruit.strawberry", earnedBy: "beetles" },
        { id: "pear", name: "fruit.pear", earnedBy: "cocktail" },
        { id: "pineapple", name: "fruit.pineapple", earnedBy: stars(60) },
      ],
    },
  ],
};
