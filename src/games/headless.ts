import type { Rules } from "../engine/rules.ts";
import { snakeRules } from "./snake/rules/index.ts";
import { tanksRules } from "./tanks/rules/index.ts";

export { autopilotRun } from "./snake/rules/autopilot/autoplay.ts";

/** Every game's rules, for where there is no screen. */
export const allRules: readonly Rules[] = [snakeRules, tanksRules];
