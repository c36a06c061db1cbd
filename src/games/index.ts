import type { GameEntry } from "../game/game.ts";

/** The registry: the games, in the order that Home shows them. headless.ts lists their rules. */
export const games: readonly GameEntry[] = [
  { id: "snake", load: async () => (await import("./snake/index.ts")).snake },
  { id: "tanks", load: async () => (await import("./tanks/index.ts")).tanks },
];
