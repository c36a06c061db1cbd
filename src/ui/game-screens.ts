import type { GameEntry, GameScreens } from "../kit/game.ts";

/** Those of the games that have some, and whose code has arrived. */
export async function loadScreens(games: readonly GameEntry[]): Promise<GameScreens[]> {
  const loads = await Promise.allSettled(games.map(async (entry) => (await entry.load()).screens?.()));
  return loads.flatMap((load) => (load.status === "fulfilled" && load.value) || []);
}
