import type { GameEntry, GameScreens } from "../kit/game.ts";

export async function loadScreens(games: readonly GameEntry[]): Promise<GameScreens[]> {
  const loaded = await Promise.all(games.map(async (entry) => (await entry.load()).screens?.()));
  return loaded.filter((screens) => screens !== undefined);
}
