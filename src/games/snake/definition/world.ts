import type { WorldName } from "../../../render/worlds.ts";
import type { SnakeConfig } from "../rules/choices.ts";

/** Free play is in the world that the player has chosen. */
export function worldOf(_config: SnakeConfig, chosen: WorldName): WorldName {
  return chosen;
}
