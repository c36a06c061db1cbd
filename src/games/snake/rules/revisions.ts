import type { Revision } from "../../../engine/rules.ts";
import type { SnakeConfig } from "./choices.ts";
import { configSchema } from "./config.ts";
import type { Tables } from "./state.ts";

export const REVISIONS: readonly (Revision<SnakeConfig> & { readonly tables: Tables })[] = [
  { config: configSchema, tables: { beetleCounts: "fruit" } },
  // By revision 1, a lemon after each fruit earns beetles without end.
  { config: configSchema, tables: { beetleCounts: "growth" } },
];

/** Without `sour` every fruit is growth, so other set-ups keep revision 1 and their top 10s. */
export function newestRevision({ twists }: SnakeConfig): number {
  return twists.includes("bonus") && twists.includes("sour") ? 2 : 1;
}
