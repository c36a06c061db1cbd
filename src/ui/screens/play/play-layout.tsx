import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useContest, useLoaded, useSetting, useTranslator } from "../../../app/hooks.ts";
import { DPAD } from "../../../app/preferences.ts";
import { seatsOf } from "../../../app/seating.ts";
import { colorsOf, useLookOfRun } from "../../../app/world.ts";
import type { Message } from "../../../engine/message.ts";
import { newId } from "../../../platform/device.ts";
import { isPuzzle, levelsOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Bests, Result } from "../../../session/run-saver.ts";
import type { Scene } from "../../../session/scene.ts";
import { Field } from "../../components/field.tsx";
import { PlayArea } from "../../components/play-area.tsx";
import { Dpad } from "./dpad.tsx";
import { Hud } from "./hud.tsx";
import { PauseDialog } from "./pause-dialog.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { SeatCards, Zones } from "./seats.tsx";
import { SidePanel } from "./side-panel.tsx";
import { Announcer } from "./status-line.tsx";
import { UndoButton } from "./undo-button.tsx";
import { useControls } from "./use-controls.ts";
import "./play-layout.css";
import "./full-screen.css";

interface Props {
  readonly session: PlaySession;
  readonly scene: Scene;
  readonly bests: Bests;
  readonly result: Result | null;
  readonly firstNotice?: Message | undefined;
}

/** Lays out the HUD, the field and the D-pad, with a dialog over them when the run stands still. */
export function PlayLayout({ session, scene, bests, result, firstNotice }: Props): VNode {
  const { t } = useTranslator();
  const [place] = useSetting(DPAD);
  const surface = useRef<HTMLElement>(null);
  const { game, config, active } = session;
  const look = useLookOfRun(game, config, session.day);
  const levels = levelsOf(active);
  const paused = session.phase.value === "paused";
  const count = session.count.value;
  const seats = seatsOf(useApp().settings, active);
  const shared = seats.length > 1;
  const contest = useContest(session);
  const crowd = contest?.crowd;
  const loadingOverlay = game.overlay?.(config);
  const overlay = useLoaded(async () => loadingOverlay, [loadingOverlay]);
  const isChoosing = useMemo(
    () => computed(() => game.isChoosing?.(session.state()) ?? false),
    [session],
  ).value;
  const seating = shared && contest && { session, seats, contest, look };
  const unasked = place === "auto" && game.steering(config) === "free";
  const dpad = shared || unasked ? "hidden" : place;
  // Another tab's copy of a run has the same id, so the session itself is what tells two apart.
  const sessionKey = useMemo(newId, [session]);
  useControls(session, seats, surface);
  return (
    <main
      class={`play-layout ${loadingOverlay ? "full-screen" : ""}`}
      style={{ ...colorsOf(look.theme.world, scene.terrain.value), "--ground": look.theme.field.ground }}
      data-dpad={dpad}
      ref={surface}
    >
      <h1 class="unseen">{t(game.name)}</h1>
      <PlayArea scene={scene} look={look} isPaused={paused || isChoosing} isOver={result !== null}>
        <Hud
          key={sessionKey}
          lead={scene.lead}
          session={session}
          look={look}
          bests={bests}
          firstNotice={firstNotice}
          overlay={overlay}
          crowd={crowd}
        />
        {overlay && <overlay.Controls key={`${sessionKey} controls`} state={session.state} />}
        <Field scene={scene} look={look}>
          {seating && <Zones {...seating} />}
          {crowd && <crowd.Banner state={session.state} />}
          {levels && <levels.Guide key={sessionKey} state={session.state} look={look} isPaused={paused} />}
          {/* Each is an alert, since a live region says nothing of what it holds when it appears. */}
          <p class="countdown" translate={false}>
            {count > 0 && (
              <b key={count} class="lettering" role="alert">
                <svg role="presentation">
                  <text x="50%" y="0.87em">
                    {count}
                  </text>
                </svg>
              </b>
            )}
          </p>
        </Field>
        {isPuzzle(active) && <UndoButton session={session} />}
        {dpad !== "hidden" && <Dpad steering={game.steering(config)} />}
        {seating && <SeatCards {...seating} />}
        {!seating && <SidePanel key={`${sessionKey} side`} active={active} list={bests.list} />}
      </PlayArea>
      <Announcer key={`${sessionKey} announcer`} session={session} />
      {isChoosing && session.phase.value === "running" && overlay && <overlay.Choice state={session.state} />}
      {paused && <PauseDialog session={session} />}
      {result && <ResultDialog session={session} look={look} result={result} Podium={crowd?.Podium} />}
    </main>
  );
}
