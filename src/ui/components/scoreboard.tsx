import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { formatDuration, type LabelledValue } from "../../app/format.ts";
import { useTranslator } from "../../app/hooks.ts";
import type { Contest } from "../../game/contest.ts";
import type { Look } from "../../render/surface.ts";
import { isPlaySession } from "../../session/inspect.ts";
import type { Session } from "../../session/session.ts";
import { Figures } from "./figures.tsx";
import "./scoreboard.css";

interface Props {
  readonly session: Session;
  readonly look: Look;
  /** Takes the place of the run's other figures. */
  readonly stats?: ComponentChildren;
  readonly crowd?: Contest["crowd"];
  readonly children?: ComponentChildren;
}

/**
 * One large score, or a match's two, and a line with the run's other figures and then the children. It renders
 * only when one of them reads differently, not on every step.
 */
export function Scoreboard({ session, look, stats, crowd, children }: Props): VNode {
  const { t, number } = useTranslator();
  const { game, config } = session;
  const watched = !isPlaySession(session);
  const figures = game.figures(config, watched);
  const reading = useComputed(() => {
    const state = session.state();
    return [
      state.score,
      Math.floor(state.elapsedMs / 1000),
      ...figures.map(({ live }) => live(state)),
    ].join();
  });
  const [score = 0, seconds = 0, ...values] = reading.value.split(",").map(Number);
  const own = figures.map(({ label }, index): LabelledValue => [t(label), number(values[index] ?? 0)]);
  const time: LabelledValue = [t("app.time"), formatDuration(seconds * 1000)];
  const isMatch = game.isMatch?.(config);
  return (
    <>
      {crowd && isMatch ? (
        <crowd.Round state={session.state} />
      ) : (
        <Figures
          class={`lettering large-score ${isMatch ? "match" : ""}`}
          hasHeadline={!isMatch}
          figures={isMatch ? own : [[t("app.score"), number(score)]]}
        />
      )}
      <div class="hud-line">
        {crowd ? (
          <crowd.Roster state={session.state} look={look} watched={watched} />
        ) : (
          (stats ?? <Figures class="chip stats" figures={isMatch ? [time] : [...own, time]} />)
        )}
        {children}
      </div>
    </>
  );
}
