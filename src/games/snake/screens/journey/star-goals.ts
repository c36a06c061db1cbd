import { formatDuration } from "../../../../app/format.ts";
import { type Message, message } from "../../../../engine/message.ts";
import { levelOf } from "../../rules/journey/layout.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import type { LevelRun } from "../../rules/state.ts";

/** What earns each of a level's three stars. */
export function starGoals(level: number): readonly [Message, Message, Message] {
  const { par, pace, boss } = levelOf(level);
  return [
    boss ? "journey.star.boss" : "journey.star.finish",
    "journey.star.golden",
    isPuzzle(level)
      ? message("journey.star.moves", { par })
      : message("journey.star.time", { par: formatDuration(par * pace) }),
  ];
}

/** What a run has taken, and its par. A time that is over par is rounded up, so that it never reads as par. */
export function spentOn({ number, moves }: LevelRun): [spent: string, par: string] {
  const { par, pace } = levelOf(number);
  if (isPuzzle(number)) return [String(moves), String(par)];
  const ms = moves > par ? 1000 * Math.ceil((moves * pace) / 1000) : moves * pace;
  return [formatDuration(ms), formatDuration(par * pace)];
}
