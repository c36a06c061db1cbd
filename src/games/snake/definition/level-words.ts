import { badValue } from "../../../engine/bad-input.ts";
import { type Message, type MessageKey, message } from "../../../engine/message.ts";
import { isBossLevel, isPuzzle, LEVEL_COUNT } from "../rules/journey/plan.ts";

type NumberIn<Key> = Key extends `level.${infer Level extends number}.name` ? Level : never;

function isLevel(number: number): number is NumberIn<MessageKey> {
  return Number.isInteger(number) && number >= 1 && number <= LEVEL_COUNT;
}

/** What a level is called, and its idea in a line. Its `label` is "Level 7", with whether it is a puzzle or a boss. */
export function levelWords(level: number): { label: Message; name: Message; idea: Message } {
  if (!isLevel(level)) throw badValue("level", level, `1–${LEVEL_COUNT}`);
  const stop = isPuzzle(level) ? "puzzle" : isBossLevel(level) ? "boss" : "other";
  return {
    label: message("map.level", { level, stop }),
    name: `level.${level}.name`,
    idea: `level.${level}.idea`,
  };
}
