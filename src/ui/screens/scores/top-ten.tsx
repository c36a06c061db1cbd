import type { VNode } from "preact";
import { formatDuration } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { joined, type Message, message, nested, verbatim } from "../../../engine/message.ts";
import type { RunRecord } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { type List, matchOutcome } from "./lists.ts";

interface Props {
  readonly list: List;
  readonly rows: readonly RunRecord[];
  readonly newest: string | undefined;
}

export function TopTen({ list, rows, newest }: Props): VNode {
  const { t, number, locale } = useTranslator();
  const isMatch = list.game.isMatch?.(list.config);
  const figures = list.game.figures(list.config).filter(({ listed }) => listed);
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const detailsOf = (row: RunRecord): Message =>
    joined(
      [
        ...figures.map(({ key, label, inWords }) => {
          const value = row.figures[key] ?? 0;
          return inWords?.(value, row.outcome) ?? message("app.figure", { label: nested(label), value });
        }),
        verbatim(formatDuration(row.elapsedMs)),
      ],
      "app.dotSeparator",
    );
  if (rows.length === 0) return <p>{t(isMatch ? "scores.noMatches" : "scores.noneHere")}</p>;
  return (
    <table class="top-ten" aria-label={t(isMatch ? "scores.lastMatches" : "scores.topTen")}>
      <thead class="unseen">
        <tr>
          {(["app.rank", "app.score", "scores.player", "scores.details", "app.replay"] as const).map(
            (label) => (
              <th key={t(label)}>{t(label)}</th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} aria-current={row.id === newest}>
            <td class="rank">{index + 1}</td>
            <td class="score">
              {isMatch
                ? t(matchOutcome(list, row.outcome === "won" ? "won" : "lost", row.figures))
                : number(row.score)}
            </td>
            <td class="player">
              <bdi>{row.name}</bdi> {row.id === newest && <small class="badge">{t("scores.newest")}</small>}
            </td>
            <td class="details muted">
              {t(detailsOf(row))}{" "}
              <time dateTime={new Date(row.playedAt).toISOString()}>{date.format(row.playedAt)}</time>
            </td>
            <td class="watch">
              <a
                class="button round"
                href={`#/replay?run=${encodeURIComponent(row.id)}`}
                aria-label={t("scores.watch", { rank: index + 1 })}
              >
                <Icon path={ICONS.play} filled />
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
