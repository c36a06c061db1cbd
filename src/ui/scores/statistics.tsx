import type { VNode } from "preact";
import type { Outcome } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import type { RunRecord } from "../../storage/records.ts";
import { Figures, type Shown } from "../components/figures.tsx";
import { Section } from "../components/section.tsx";
import { clock } from "../format.ts";
import { useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { messages } from "./messages.ts";

const RECENT_RUNS = 20;

export function RecentScores({ results }: { results: readonly RunRecord[] }): VNode {
  const { t, number } = useWords();
  const recent = results.slice(-RECENT_RUNS);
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

export function Lifetime({ game, results }: { game: Game; results: readonly RunRecord[] }): VNode {
  const { t, number } = useWords();
  const own = results.filter((result) => result.game === game.rules.game);
  const total = (key: "score" | "elapsedMs"): number => own.reduce((sum, result) => sum + result[key], 0);
  return (
    <Section title={`${t(messages.lifetime)} · ${t(game.name)}`}>
      <Figures
        figures={[
          [t(messages.runs), number(own.length)],
          [t(messages.points), number(total("score"))],
          [t(shell.time), clock(total("elapsedMs"))],
        ]}
      />
    </Section>
  );
}

/** From the side of the first player. */
export function MatchRecord({ results }: { results: readonly RunRecord[] }): VNode {
  const { t, number } = useWords();
  const tally = (outcome: Outcome): Shown => [
    t(messages[outcome]),
    number(results.filter((result) => result.outcome === outcome).length),
  ];
  return (
    <div class="card record">
      <Figures figures={[tally("won"), tally("lost")]} />
    </div>
  );
}
