import { formatDuration } from "../../../../app/format.ts";
import { type Message, message } from "../../../../engine/message.ts";
import { levelOf } from "../../rules/journey/layout.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";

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
