import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { modeOf } from "../../../app/format.ts";
import { useStored, useTranslator } from "../../../app/hooks.ts";
import { keepAim } from "../../components/keep-aim.ts";
import { Section } from "../../components/screen.tsx";
import { Poster } from "../../components/tile.tsx";
import type { List } from "./lists.ts";

/** The picker has the rest. */
const MOST_ROWS = 8;

interface RowProps {
  readonly list: List;
  readonly isShown: boolean;
  readonly onChoose: (key: string) => void;
}

function Row({ list: { key, title, details, game, config, summary }, isShown, onChoose }: RowProps): VNode {
  const { runs } = useApp();
  const { t, number } = useTranslator();
  const best = useStored(async () => (await runs.topTen(key))[0]?.score, [key]);
  const standing = game.isMatch?.(config)
    ? t("scores.tally", { won: summary.won, lost: summary.lost })
    : best !== undefined && number(best);
  return (
    <button
      type="button"
      class="button best-row"
      aria-current={isShown}
      onClickCapture={keepAim}
      onClick={() => onChoose(key)}
    >
      <Poster picture={modeOf(game, config)?.picture ?? game.tile.picture} />
      <span>{title}</span> <small>{details}</small> <b>{standing}</b>
    </button>
  );
}

/** The player's best in each of the categories played most lately. */
export function Overview({
  lists,
  shown,
  onChoose,
}: {
  lists: readonly List[];
  shown: List;
  onChoose: RowProps["onChoose"];
}): VNode | null {
  const { t } = useTranslator();
  const latest = lists
    .filter(({ summary }) => summary.listed > 0)
    .sort((a, b) => b.summary.latest.playedAt - a.summary.latest.playedAt)
    .slice(0, MOST_ROWS);
  if (latest.length === 0) return null;
  return (
    <Section title={t("scores.bests")}>
      {latest.map((list) => (
        <Row key={list.key} list={list} isShown={list === shown} onChoose={onChoose} />
      ))}
    </Section>
  );
}
