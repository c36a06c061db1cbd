import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Field } from "../components/field.tsx";
import { useLater, useSetting, useSignal, useWords } from "../hooks.ts";
import { DPAD, hasTouchScreen } from "../preferences.ts";
import { Dpad } from "./dpad.tsx";
import { Hud } from "./hud.tsx";
import { PauseDialog } from "./pause-dialog.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import type { Session } from "./session.ts";
import { StatusLine } from "./status-line.tsx";
import { useControls } from "./use-controls.ts";

/** Lays out the HUD, the field and the D-pad, with a dialog over them when the run stands still. */
export function Cabinet({ session }: { session: Session }): VNode {
  const { t } = useWords();
  const [place] = useSetting(DPAD);
  const phase = useSignal(session.play.phase);
  const count = useSignal(session.play.count);
  const result = useSignal(session.result);
  const surface = useRef<HTMLElement>(null);
  const later = useLater();
  const { game, run } = session.kept;
  const shared = game.seats?.(run.config) === 2;
  const unasked = place === "auto" && game.steering(run.config) === "free";
  const dpad = shared || unasked ? "hidden" : place;
  const SeatLabel = shared && hasTouchScreen && later?.SeatLabel;
  useControls(session, surface);
  return (
    <main class="cabinet" data-match={session.kept.countsAs === "match"} data-dpad={dpad} ref={surface}>
      <h1 class="unseen">{t(game.name)}</h1>
      <div class="machine" inert={phase === "paused" || result !== null}>
        <Hud session={session}>
          {later && <later.Splits session={session} />}
          <StatusLine session={session} />
          {later && <later.SidePanel session={session} />}
        </Hud>
        <Field scene={session.scene}>
          {SeatLabel && <later.Halves />}
          {/* Each is an alert, since a live region says nothing of what it holds when it appears. */}
          <p class="countdown" translate={false}>
            {count > 0 && (
              <b key={count} role="alert">
                {count}
              </b>
            )}
          </p>
        </Field>
        {dpad !== "hidden" && <Dpad session={session} />}
        {SeatLabel && [0, 1].map((seat) => <SeatLabel key={seat} seat={seat} />)}
      </div>
      {later && <later.Announcer session={session} />}
      {phase === "paused" && <PauseDialog session={session} />}
      {result && <ResultDialog session={session} result={result} />}
    </main>
  );
}
