import { passes } from "../../engine/bad-input.ts";
import type { Text } from "../../engine/text.ts";
import type { Game } from "../../kit/game.ts";
import type { WaitingRecord } from "../../storage/records.ts";
import { setupLine } from "../format.ts";
import { useApp, useStored, type Words } from "../hooks.ts";
import { messages } from "../messages.ts";
import { configOf } from "../setup/choices.ts";

const ENDS = {
  empty: { en: "Starting ends your waiting run.", zh: "开始新的一局会结束未完成的那局。" },
  score: {
    en: "Starting ends your waiting run. Its score still counts.",
    zh: "开始新的一局会结束未完成的那局，其得分仍然有效。",
  },
  match: {
    en: "Starting ends your waiting match, which is then neither won nor lost.",
    zh: "开始新的一局会结束未完成的对决，且不计胜负。",
  },
} satisfies Record<string, Text>;

export function useWaitingRun(slot: string): WaitingRecord | undefined {
  const { runs } = useApp();
  return useStored(async () => (await runs.waiting()).find((run) => run.slot === slot), [slot]);
}

/** What becomes of a waiting run if another starts in its slot. */
export function endsWaitingRun({ countsAs, score }: WaitingRecord): Text {
  if (countsAs === "match") return ENDS.match;
  return countsAs === "score" && score > 0 ? ENDS.score : ENDS.empty;
}

/** "Score 50 · Classic · 24×24 · Speed 1–10": its category, since its speed may have changed since it began. */
export function waitingLine(words: Words, game: Game, { score, config, category }: WaitingRecord): string {
  const setup = { ...config, ...category };
  const readable = passes(() => [configOf(game, config), game.describe(setup)]);
  return [
    ...(score > 0 ? [`${words.t(messages.score)} ${words.number(score)}`] : []),
    ...(readable ? [setupLine(words, game, setup)] : []),
  ].join(" · ");
}
