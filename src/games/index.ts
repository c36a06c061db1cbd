import type { GameEntry } from "../kit/game.ts";
import { snake } from "./snake/index.ts";

/** The registry: the games, in the order that Home shows them. headless.ts lists their rules. */
export const games: readonly GameEntry[] = [
  { id: "snake", load: async () => snake },
  { id: "tanks", load: async () => (await import("./tanks/index.ts")).tanks },
];
