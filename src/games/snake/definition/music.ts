import type { Music } from "../../../game/feedback.ts";
import type { WorldName } from "../../../render/worlds.ts";
import type { SnakeState } from "../rules/state.ts";

/** How many fruit bring in each layer. */
const LAYERS_FROM = [0, 4, 10, 20];

/** Each world has the tune of its name. */
export function music({ eaten }: SnakeState, world: WorldName): Music {
  return { tune: world, layers: LAYERS_FROM.filter((fruit) => eaten >= fruit).length };
}
