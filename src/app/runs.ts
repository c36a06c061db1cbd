import { passes } from "../engine/bad-input.ts";
import type { Message } from "../engine/message.ts";
import type { Game } from "../game/game.ts";
import { type ActiveRun, RACE_SLOT } from "../session/active-run.ts";
import { readHistory } from "../storage/history.ts";
import { mainSlot, type RunRecord, type WaitingRecord } from "../storage/records.ts";
import { useApp } from "./app.ts";
import { setupLine } from "./format.ts";
import { configOf } from "./games.ts";
import { useStored } from "./hooks.ts";
import type { Translator } from "./language.ts";
import { HOME, type Navigate, type Router } from "./router.ts";

// All that a screen needs to begin a run, which a game's own screens may not take from session/.
export { listOfRun, newDaily, newRun, newTrial } from "../session/active-run.ts";

export function startPlaying(active: ActiveRun, navigate: Navigate): void {
  navigate(`#/${active.slot}/play`, { type: "start", active });
}

export function continueRun(slot: string, navigate: Navigate): void {
  navigate(`#/${slot}/play`, { type: "continue" });
}

/** The screen that starts a slot's runs. */
export function screenOfSlot(slot: string): string {
  return mainSlot(slot) === RACE_SLOT ? HOME : `#/${mainSlot(slot)}`;
}

export function scoresLink(list: string): string {
  return `#/scores?${new URLSearchParams({ list })}`;
}

/** A run that was opened over a screen, such as a trial or a shared maze, goes back to that screen. */
export function exitRun(router: Router, { game, slot, kind }: ActiveRun): void {
  if (kind.type === "trial" || (kind.type === "free" && slot !== game.rules.game)) router.back();
  else router.home();
}

export function useWaitingRun(slot: string): WaitingRecord | undefined {
  const { runs } = useApp();
  return useStored(async () => (await runs.waiting()).find((run) => run.slot === slot), [slot]);
}

/** The last result of each list, newest first. */
export function useLatestResults(): RunRecord[] | undefined {
  const { connection, runs } = useApp();
  return useStored(async () => {
    const { summaries } = await readHistory(connection, runs);
    return summaries.map(({ latest }) => latest).sort((a, b) => b.playedAt - a.playedAt);
  }, []);
}

/** What becomes of a waiting run if another starts in its slot. */
export function endsWaitingRun({ countsAs, score }: WaitingRecord): Message {
  if (countsAs === "match") return "app.endsMatch";
  return countsAs === "score" && score > 0 ? "app.endsScoredRun" : "app.endsRun";
}

/** "Score 50 · Classic · 24×24 · Speed 1–10": its category, since its speed may have changed since it began. */
export function waitingLine(
  translator: Translator,
  game: Game,
  { score, config, category }: WaitingRecord,
): string {
  const setup = { ...config, ...category };
  const readable = passes(() => [configOf(game, config), game.describe(setup)]);
  return [
    ...(score > 0 ? [translator.t("app.scoreOf", { score })] : []),
    ...(readable ? [setupLine(translator, game, setup)] : []),
  ].join(translator.t("app.dotSeparator"));
}
