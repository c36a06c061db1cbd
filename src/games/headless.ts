import type { Rules } from "../engine/rules.ts";
import { snakeRules } from "./snake/rules/index.ts";
import { tanksRules } from "./tanks/rules/index.ts";

export { autopilotRun } from "./snake/rules/autopilot/autoplay.ts";
export { LEVEL_COUNT } from "./snake/rules/journey/plan.ts";
export { solvedRun } from "./snake/rules/journey/solution.ts";

/** Every game's rules, for where there is no screen. */
export const allRules: readonly Rules[] = [snakeRules, tanksRules];
