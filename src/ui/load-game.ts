import { BadInput, badValue } from "../engine/bad-input.ts";
import type { Game } from "../kit/game.ts";
import type { App } from "./app.ts";
import { messages } from "./messages.ts";

export function loadGame({ games }: App, id: string): Promise<Game> {
  const entry = games.find((candidate) => candidate.id === id);
  if (!entry) throw badValue("game", id, games.map((known) => known.id).join(", "));
  return entry.load().catch(() => Promise.reject(new BadInput(messages.notLoaded)));
}
