import type { Game } from "../../../game/game.ts";
import type { Illustration } from "../../../game/view.ts";
import type { POSTERS } from "../art/posters.ts";

// The menus' pictures are fetched after the screen is up, so that they never delay Play.

export function withPoster(name: keyof typeof POSTERS, picture: Illustration): Illustration {
  return { ...picture, poster: async () => (await import("../art/posters.ts")).POSTERS[name] };
}

export const mascot: NonNullable<Game["mascot"]> = {
  greeting: async () => (await import("../art/mascot.ts")).MASCOTS.greeting,
  cheering: async () => (await import("../art/mascot.ts")).MASCOTS.cheering,
  dizzy: async () => (await import("../art/mascot.ts")).MASCOTS.dizzy,
  asleep: async () => (await import("../art/mascot.ts")).MASCOTS.asleep,
};
