import type { Revision } from "../../../engine/rules.ts";
import type { SnakeConfig } from "./choices.ts";
import { configSchema } from "./config.ts";
import type { Tables } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

export const REVISIONS: readonly (Revision<SnakeConfig> & { readonly tables: Tables })[] = [
  { config: configSchema, tables: { beetleCounts: "fruit" } },
  // By revision 1, a lemon after each fruit earns beetles without end.
  { config: configSchema, tables: { beetleCounts: "growth" } },
];

/** Unless a twist shortens the snake every fruit is growth, so other set-ups keep revision 1 and their top 10s. */
export function newestRevision(config: SnakeConfig): number {
  if (config.mode === "journey") return 1;
  return config.twists.includes("bonus") && twistsOf(config).some(({ shortens }) => shortens) ? 2 : 1;
}
