import type { VNode } from "preact";
import type { Outcome } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import type { Summary, Totals } from "../../storage/summary.ts";
import { Figures, type Shown } from "../components/figures.tsx";
import { Section } from "../components/section.tsx";
import { clock } from "../format.ts";
import { useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import type { List } from "./lists.ts";
import { matchOutcome, messages } from "./messages.ts";

export function RecentScores({ recent }: Pick<Summary, "recent">): VNode {
  const { t, number } = useWords();
  const highest = Math.max(...recent.map(({ score }) => score));
  return (
    <Section title={t(messages.recent)}>
      <div
        class="chart"
        role="img"
        aria-label={`${t(messages.recent)}: ${recent.map(({ score }) => score).join(", ")}`}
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
  const { t, number } = useWords();
  const { runs = 0, points = 0, elapsedMs = 0 } = totals[game.rules.game] ?? {};
  return (
    <Section title={`${t(messages.lifetime)} · ${t(game.name)}`}>
      <Figures
        figures={[
          [t(messages.runs), number(runs)],
          [t(messages.points), number(points)],
          [t(shell.time), clock(elapsedMs)],
        ]}
      />
    </Section>
  );
}

export function MatchRecord({ list: { game, config, summary } }: { list: List }): VNode {
  const { t, number } = useWords();
  const tally = (outcome: Outcome): Shown => [
    t(matchOutcome(outcome, game.seats?.(config))),
    number(summary[outcome]),
  ];
  return (
    <div class="card record">
      <Figures figures={[tally("won"), tally("lost")]} />
    </div>
  );
}
