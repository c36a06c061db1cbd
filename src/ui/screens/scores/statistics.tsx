import type { VNode } from "preact";
import { formatDuration, type LabelledValue } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { joined, verbatim } from "../../../engine/message.ts";
import type { Outcome } from "../../../engine/rules.ts";
import type { Game } from "../../../game/game.ts";
import type { Summary, Totals } from "../../../storage/summary.ts";
import { Figures } from "../../components/figures.tsx";
import { type List, matchOutcome } from "./lists.ts";

export function RecentScores({ recent }: Pick<Summary, "recent">): VNode {
  const { t, number } = useTranslator();
  const highest = Math.max(...recent.map(({ score }) => score));
  return (
    <section class="stack">
      <h3>{t("scores.recent")}</h3>
      <div
        class="chart"
        role="img"
        aria-label={t("scores.recentList", {
          scores: joined(recent.map(({ score }) => verbatim(String(score)))),
        })}
        data-top={number(highest)}
      >
        {recent.map(({ id, score }) => (
          <i key={id} title={number(score)} style={{ height: `${(100 * score) / (highest || 1)}%` }} />
        ))}
      </div>
    </section>
  );
}

export function Lifetime({ game, totals }: { game: Game; totals: Totals["games"] }): VNode {
  const { t, number } = useTranslator();
  const { runs = 0, points = 0, elapsedMs = 0 } = totals[game.rules.game] ?? {};
  return (
    <section class="stack">
      <h3>{t("scores.lifetime", { game: t(game.name) })}</h3>
      <Figures
        figures={[
          [t("scores.runs"), number(runs)],
          [t("scores.points"), number(points)],
          [t("app.time"), formatDuration(elapsedMs)],
        ]}
      />
    </section>
  );
}

export function MatchRecord({ list }: { list: List }): VNode {
  const { t, number } = useTranslator();
  const tally = (outcome: Outcome): LabelledValue => [
    t(matchOutcome(list, outcome)),
    number(list.summary[outcome]),
  ];
  return <Figures class="record" figures={[tally("won"), tally("lost")]} />;
}
