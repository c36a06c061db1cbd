import type { GameEntry } from "../game/game.ts";
import { snakeCover } from "./snake/cover.ts";
import { tanksCover } from "./tanks/cover.ts";

/** The registry: the games, in the order that Home shows them. headless.ts lists their rules. */
export const games: readonly GameEntry[] = [
  { id: "snake", cover: snakeCover, load: async () => (await import("./snake/index.ts")).snake },
  { id: "tanks", cover: tanksCover, load: async () => (await import("./tanks/index.ts")).tanks },
];
