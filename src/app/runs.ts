import { passes } from "../engine/bad-input.ts";
import { joined, type Message, message, nested } from "../engine/message.ts";
import type { Game } from "../game/game.ts";
import type { ActiveRun } from "../session/active-run.ts";
import { readHistory } from "../storage/history.ts";
import type { RunRecord, WaitingRecord } from "../storage/records.ts";
import { useApp } from "./app.ts";
import { setupWords } from "./format.ts";
import { configOf } from "./games.ts";
import { useStored } from "./hooks.ts";
import type { Translator } from "./language.ts";
import type { Navigate, Router } from "./router.ts";

// All that a screen needs to begin a run, which a game's own screens may not take from session/.
export { LONG_RUN_MS, listOfRun, newDaily, newRun, newTrial } from "../session/active-run.ts";

export function startPlaying(active: ActiveRun, navigate: Navigate): void {
  navigate(`#/${active.slot}/play`, { type: "start", active });
}

export function scoresLink(list: string): string {
  return `#/scores?${new URLSearchParams({ list })}`;
}

/** A run that was opened over a screen, such as a trial or a shared maze, goes back to that screen. */
export function exitRun(router: Router, { game, slot, kind }: ActiveRun): void {
  if (kind.type === "trial" || (kind.type === "free" && slot !== game.rules.game)) router.back();
  else router.home();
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

/** How far a run has come, and then its set-up, which is its category's, since its speed may have changed. */
function waitingWords(game: Game, { score, config, category, figures }: WaitingRecord): Message[] {
  const scored = score > 0 ? [message("app.scoreOf", { score })] : [];
  const setup = { ...config, ...category };
  if (!passes(() => [configOf(game, config), game.describe(setup)])) return scored;
  const progress = game.figures(configOf(game, config)).flatMap(({ key, label, isProgress }) => {
    const value = figures[key];
    return isProgress && value ? message("app.figure", { label: nested(label), value }) : [];
  });
  // "Wave 7" already says which mode it is.
  return [...progress, ...scored, ...(progress.length > 0 ? game.describe(setup) : setupWords(game, setup))];
}

/** "Wave 7 · Score 50 · Cadet", without repeating the `title` that it stands under. */
export function waitingLine(translator: Translator, game: Game, run: WaitingRecord, title?: Message): string {
  const words = waitingWords(game, run).filter((word) => word !== title);
  return translator.t(joined(words, "app.dotSeparator"));
}

/** As much of that line as a button has room for. */
export function shortWaitingLine(translator: Translator, game: Game, run: WaitingRecord): string {
  return translator.t(joined(waitingWords(game, run).slice(0, 2), "app.dotSeparator"));
}
