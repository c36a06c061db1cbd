import type { Cover } from "../../game/game.ts";
import { mascot } from "./definition/menu-art.ts";
import { FREE_PLAY } from "./definition/tiles.ts";
import { DailySign } from "./screens/daily/daily-tile.tsx";
import { Tiles } from "./screens/tiles.tsx";

export const snakeCover: Cover = {
  name: "snake.name",
  tile: FREE_PLAY,
  mascot,
  levelMode: "journey",
  Tiles,
  Sign: DailySign,
};
