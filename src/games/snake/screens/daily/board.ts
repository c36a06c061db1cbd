import type { Topic } from "../../../../game/game.ts";
import { illustrate } from "../../../../game/illustrate.ts";
import type { Illustration } from "../../../../game/view.ts";
import type { Theme } from "../../../../render/theme.ts";
import { themeIn } from "../../../../render/world-themes.ts";
import { twistTopic } from "../../definition/twists.ts";
import { worldOfDaily } from "../../definition/world.ts";
import type { FreeConfig } from "../../rules/choices.ts";
import { dailyChallenge } from "../../rules/daily/challenge.ts";
import { pointOf } from "../../rules/grid.ts";
import { headOf } from "../../rules/snake.ts";
import { start } from "../../rules/start.ts";
import { withoutFog } from "../../rules/twists/fog.ts";
import { createView } from "../../view/index.ts";

/** A day's challenge as it begins. */
export interface DayBoard {
  readonly config: FreeConfig;
  readonly picture: Illustration;
  readonly twists: readonly Topic[];
  /** The player's theme, in the day's world. */
  readonly theme: Theme;
  /** How far down the board the snake is, from 0 to 1. */
  readonly snakeAt: number;
}

export function boardOfDay(day: string, theme: Theme): DayBoard {
  const { config, seed, revision } = dailyChallenge(day);
  const state = start(config, seed, revision);
  const [, row] = pointOf(state, headOf(state.snakes[0]));
  return {
    config,
    twists: config.twists.map(twistTopic),
    picture: illustrate(createView(), withoutFog(state)),
    theme: themeIn(theme, worldOfDaily(day)),
    snakeAt: (row + 0.5) / state.height,
  };
}
