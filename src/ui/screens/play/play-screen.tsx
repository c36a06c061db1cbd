import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type App, useApp } from "../../../app/app.ts";
import { configOf, currentChoices, lastChoices, loadGame, playsLevels } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { protectData } from "../../../app/install-reminder.ts";
import { SMOOTH } from "../../../app/preferences.ts";
import type { Route } from "../../../app/router.ts";
import { showSession } from "../../../app/show-session.ts";
import { screenOfSlot } from "../../../app/slots.ts";
import { asBadInput, BadInput } from "../../../engine/bad-input.ts";
import type { Message } from "../../../engine/message.ts";
import type { Game } from "../../../game/game.ts";
import type { Levels } from "../../../game/levels.ts";
import type { Teardown } from "../../../platform/listen.ts";
import { type ActiveRun, ghostOf, newRun, nextRun } from "../../../session/active-run.ts";
import { createPlaySession, type PlaySession } from "../../../session/play-session.ts";
import { restoreRun } from "../../../session/restore.ts";
import { type Bests, type Result, startRunSaver } from "../../../session/run-saver.ts";
import { createScene, type Scene } from "../../../session/scene.ts";
import { NotLoaded, SwipeSurface } from "../../components/loading.tsx";
import { Problem } from "../../components/problem.tsx";
import { BusyScreen } from "../../components/progress.tsx";
import { PlayLayout } from "./play-layout.tsx";

/** The result waits for the crash to be seen, and for hurried taps to stop. */
const RESULT_DELAY_MS = 700;

interface Playing {
  readonly session: PlaySession;
  readonly scene: Scene;
  readonly bests: ReadonlySignal<Bests>;
  readonly result: Signal<Result | null>;
  /** Something to say as the run appears. */
  readonly firstNotice: Message | undefined;
}

/** Shows a result once the run's last moment has been on screen for long enough. */
function resultRevealer(
  app: App,
  session: PlaySession,
  result: Playing["result"],
): (ended: Result) => Promise<void> {
  const seen = new Promise((resolve) => {
    session.subscribe((event) => {
      if (event.type !== "phase" || event.phase !== "over") return;
      if (session.state().outcome === null) resolve(undefined);
      else setTimeout(resolve, RESULT_DELAY_MS);
    });
  });
  return async (ended) => {
    await seen;
    if (app.session.peek() !== session) return;
    result.value = ended;
    if (ended.standing && session.state().score > 0) protectData(app.settings);
    if (ended.standing === "record") session.emit({ type: "record" });
  };
}

/** Shows the run that it is handed, or else the slot's waiting run, or else the slot's own screen. */
export function PlayScreen({ route: { path, payload } }: { route: Route }): VNode | null {
  /** Home's Play names the game, and a level then has a slot of its own. */
  const slot = useRef(path[0] ?? "");
  const app = useApp();
  const { t } = useTranslator();
  /** A number is how much of a long run has been brought back, and `null` is code that could not be had. */
  const [shown, setShown] = useState<Playing | BadInput | number | null>();
  const leave = (): void => app.router.replace(screenOfSlot(slot.current));

  useLayoutEffect(() => {
    const leaving = new AbortController();
    let close: Teardown | undefined;

    async function open(active: ActiveRun, countDown: boolean, firstNotice?: Message): Promise<void> {
      const createView = await active.game.loadView().catch(() => undefined);
      if (leaving.signal.aborted) return;
      if (!createView) return setShown(null);
      close?.();
      const session = createPlaySession(active, app.settings.get(SMOOTH), app.held);
      const scene = createScene(session, createView, ghostOf(active));
      const result = signal<Result | null>(null);
      const bests = startRunSaver(session, app, {
        onResult: resultRevealer(app, session, result),
        onTaken: () => app.session.peek() === session && restore(false, "app.takenElsewhere"),
      });
      session.subscribe(({ type }) => type === "restart" && restart(active));
      close = showSession(app, session);
      setShown({ session, scene, bests, result, firstNotice });
      // The player may have left while the view or a long run was loading.
      if (countDown && !document.hidden) session.resume();
    }

    function restart(active: ActiveRun): void {
      const next = nextRun(active);
      if (next) void open(next, true);
      else leave();
    }

    async function load(): Promise<ActiveRun | undefined> {
      const saved = await app.runs.load(slot.current);
      const job = { signal: leaving.signal, report: setShown };
      return saved && restoreRun(await loadGame(app, saved.record.game), saved, job);
    }

    async function restore(countDown: boolean, firstNotice?: Message): Promise<void> {
      close?.();
      const active = await load().catch((error: unknown) =>
        leaving.signal.aborted ? undefined : asBadInput(error),
      );
      if (leaving.signal.aborted) return;
      if (active instanceof BadInput) setShown(active);
      else if (active) await open(active, countDown, firstNotice);
      else {
        if (firstNotice) app.toast.value = firstNotice;
        leave();
      }
    }

    async function playLevel(game: Game, { path, progressPrefix, current }: Levels): Promise<void> {
      const [progress, waiting] = await Promise.all([app.runs.progress(progressPrefix), app.runs.waiting()]);
      if (leaving.signal.aborted) return;
      slot.current = path;
      app.router.amend(`#/${path}/play`);
      if (waiting.some((run) => run.slot === path)) await restore(true);
      else await open(newRun(game, current(progress)), true);
    }

    async function playAsChosen(): Promise<void> {
      const game = await loadGame(app, slot.current).catch(() => undefined);
      if (leaving.signal.aborted) return;
      if (!game) return setShown(null);
      if (game.levels && playsLevels(app.settings, game)) return playLevel(game, game.levels);
      // Another tab may have left a run since Home read them.
      const waiting = await app.runs.waiting();
      if (leaving.signal.aborted) return;
      if (waiting.some((run) => run.slot === slot.current)) return restore(true);
      const choices = currentChoices(app.settings, game);
      // A new player's set-up follows the way that the phone is held, but only until it has been played.
      app.settings.set(lastChoices(slot.current), choices);
      await open(newRun(game, configOf(game, choices)), true);
    }

    if (payload?.type === "start") void open(payload.active, true);
    else if (payload?.type === "play") void playAsChosen();
    else void restore(payload?.type === "continue");
    return () => {
      leaving.abort();
      close?.();
    };
  }, []);

  if (shown === undefined) return payload ? <SwipeSurface /> : null;
  if (shown === null) return <NotLoaded />;
  if (typeof shown === "number") {
    return (
      <BusyScreen label={t("app.resuming")} done={shown}>
        <button type="button" class="button" onClick={app.router.back}>
          {t("app.cancel")}
        </button>
      </BusyScreen>
    );
  }
  if (shown instanceof BadInput) {
    return (
      <Problem title="app.damagedRun" cause={shown.reason}>
        <button type="button" class="button primary" onClick={leave}>
          {t("app.modes")}
        </button>
      </Problem>
    );
  }
  const { session, scene, bests, result, firstNotice } = shown;
  return (
    <PlayLayout
      session={session}
      scene={scene}
      bests={bests.value}
      result={result.value}
      firstNotice={firstNotice}
    />
  );
}
