import type { Music } from "../../../game/feedback.ts";
import type { SnakeState } from "../rules/state.ts";

/** How many fruit bring in each layer. */
const LAYERS_FROM = [0, 4, 10, 20];

export function music({ eaten }: SnakeState): Music {
  return { tune: "garden", layers: LAYERS_FROM.filter((fruit) => eaten >= fruit).length };
}
