import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import type { Route } from "../../../app/router.ts";
import { startPlaying } from "../../../app/runs.ts";
import { showSession } from "../../../app/show-session.ts";
import { screenOfSlot } from "../../../app/slots.ts";
import type { View } from "../../../game/view.ts";
import { nextRun } from "../../../session/active-run.ts";
import { createPlaySession } from "../../../session/play-session.ts";
import type { Result } from "../../../session/run-saver.ts";
import { createScene } from "../../../session/scene.ts";
import { WithCode } from "../../components/loading.tsx";
import { PlayLayout } from "./play-layout.tsx";

function EndedRun({ result, createView }: { result: Result; createView: () => View }): VNode {
  const app = useApp();
  const { active, bests } = result;
  const session = useMemo(() => {
    const ended = createPlaySession(active, false, app.held);
    ended.end();
    return ended;
  }, []);
  // Without its ghost, which would have to be played from the start.
  const scene = useMemo(() => createScene(session, createView), []);
  useLayoutEffect(() => {
    session.subscribe(({ type }) => {
      const next = type === "restart" && nextRun(active);
      if (next) startPlaying(next, app.router.replace);
      else if (type === "restart") app.router.replace(screenOfSlot(active.slot));
    });
    return showSession(app, session);
  }, []);
  return <PlayLayout session={session} scene={scene} bests={bests} result={result} />;
}

/** The result that Back returns to from a run's Replay or Scores. After a reload, or a later run, the player goes home. */
export function ResultScreen({ route: { query, payload } }: { route: Route }): VNode | null {
  const { router } = useApp();
  const result =
    payload?.type === "result" && payload.result.active.id === query ? payload.result : undefined;
  useLayoutEffect(() => void (result || router.home()), []);
  if (!result) return null;
  return (
    <WithCode load={result.active.game.loadView}>
      {(createView) => <EndedRun result={result} createView={createView} />}
    </WithCode>
  );
}
