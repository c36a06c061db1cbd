import type { VNode } from "preact";
import { formatDuration, type LabelledValue } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Outcome } from "../../../engine/rules.ts";
import type { Game } from "../../../game/game.ts";
import type { Summary, Totals } from "../../../storage/summary.ts";
import { Figures } from "../../components/figures.tsx";
import { Section } from "../../components/screen.tsx";
import type { List } from "./lists.ts";
import { matchOutcome } from "./lists.ts";

export function RecentScores({ recent }: Pick<Summary, "recent">): VNode {
  const { t, number } = useTranslator();
  const highest = Math.max(...recent.map(({ score }) => score));
  return (
    <Section title={t("scores.recent")}>
      <div
        class="chart"
        role="img"
        aria-label={t("scores.recentList", { scores: recent.map(({ score }) => score).join(", ") })}
        data-top={number(highest)}
      >
        {recent.map(({ id, score }) => (
          <i key={id} title={number(score)} style={{ height: `${(100 * score) / (highest || 1)}%` }} />
        ))}
      </div>
    </Section>
  );
}

export function Lifetime({ game, totals }: { game: Game; totals: Totals["games"] }): VNode {
  const { t, number } = useTranslator();
  const { runs = 0, points = 0, elapsedMs = 0 } = totals[game.rules.game] ?? {};
  return (
    <Section title={t("scores.lifetime", { game: t(game.name) })}>
      <Figures
        figures={[
          [t("scores.runs"), number(runs)],
          [t("scores.points"), number(points)],
          [t("app.time"), formatDuration(elapsedMs)],
        ]}
      />
    </Section>
  );
}

export function MatchRecord({ list: { game, config, summary } }: { list: List }): VNode {
  const { t, number } = useTranslator();
  const tally = (outcome: Outcome): LabelledValue => [
    t(matchOutcome(outcome, game.seats?.(config))),
    number(summary[outcome]),
  ];
  return (
    <div class="card record">
      <Figures figures={[tally("won"), tally("lost")]} />
    </div>
  );
}
