import { DIRECTIONS } from "../../../../engine/direction.ts";
import { playOut } from "../../../../engine/playback.ts";
import type { LoggedCommand, Run } from "../../../../engine/run.ts";
import { snakeRules } from "../index.ts";
import solutions from "./solutions.json" with { type: "json" };

/** By level: each direction's first letter, after the step at which it is given. `npm run solve` writes them. */
const SOLUTIONS: Readonly<Record<string, string>> = solutions;

/** Longer than any level takes. */
const MOST_STEPS = 2000;

/** A run of a level that earns all three stars. */
export function solvedRun(level: number): Run {
  const commands = (SOLUTIONS[level] ?? "").split(" ").flatMap((word): LoggedCommand[] => {
    const way = DIRECTIONS.find((direction) => word.endsWith(direction.charAt(0)));
    return way ? [[Number.parseInt(word, 10), way]] : [];
  });
  const config = { mode: "journey", level } as const;
  const revision = snakeRules.revision(config);
  return playOut({ rules: snakeRules, config, seed: 0, revision, commands, ticks: MOST_STEPS });
}
