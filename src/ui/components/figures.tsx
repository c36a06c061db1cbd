import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { formatDuration, type LabelledValue } from "../../app/format.ts";
import { useTranslator } from "../../app/hooks.ts";
import { isPlaySession } from "../../session/play-session.ts";
import type { Session } from "../../session/session.ts";
import "./figures.css";

export function Figures({ figures }: { figures: readonly LabelledValue[] }): VNode {
  // The row's length in digits, for a layout that must fit it on one line. Labels are set smaller.
  const digits = figures.reduce((sum, [label, value]) => sum + Math.max(label.length * 0.7, value.length), 0);
  return (
    <dl class="figures" style={{ "--digits": digits }}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A run's figures, with a score to beat. It renders only when one of them reads differently, not on every step. */
export function LiveFigures({
  session,
  target,
}: {
  session: Session;
  target?: LabelledValue | undefined;
}): VNode {
  const { t, number } = useTranslator();
  const { game, config } = session;
  const own = game.figures(config, !isPlaySession(session));
  const reading = useComputed(() => {
    const state = session.state();
    return [state.score, Math.floor(state.elapsedMs / 1000), ...own.map(({ live }) => live(state))].join();
  });
  const [score = 0, seconds = 0, ...values] = reading.value.split(",").map(Number);
  const scores: LabelledValue[] = [[t("app.score"), number(score)], ...(target ? [target] : [])];
  const figures: LabelledValue[] = [
    ...(game.isMatch?.(config) ? [] : scores),
    ...own.map(({ label }, index): LabelledValue => [t(label), number(values[index] ?? 0)]),
    [t("app.time"), formatDuration(seconds * 1000)],
  ];
  return <Figures figures={figures} />;
}
