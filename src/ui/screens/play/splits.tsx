import { untracked, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { formatDuration } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { SPLITS } from "../../../app/preferences.ts";
import type { Split } from "../../../game/game.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Bests } from "../../../session/run-saver.ts";
import "./splits.css";

function tenths(ms: number): string {
  return `${formatDuration(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** The time at each milestone, against the player's best in this category before this run. */
export function Splits({ session, best }: { session: PlaySession; best: Bests["splits"] }): VNode | null {
  const { settings } = useApp();
  const { t, locale } = useTranslator();
  const { game, config } = session;
  const splitsNow = (): readonly Split[] =>
    (settings.get(SPLITS) && !game.isMatch?.(config) && game.splits?.(session.state())) || [];
  const times = useComputed(() => String(splitsNow().map(({ ms }) => ms))).value;
  const splits = useMemo(() => untracked(splitsNow), [times]);
  if (splits.length === 0) return null;
  const gap = new Intl.NumberFormat(locale, {
    signDisplay: "always",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (
    <dl class="chip splits">
      {splits.map(({ label, ms }, index) => {
        const record = best[index] ?? undefined;
        return (
          <div key={t(label)}>
            <dt>{t(label)}</dt>
            <dd>{ms === null ? "–" : tenths(ms)}</dd>
            <dd class={record !== undefined && ms !== null && ms < record ? "ahead" : ""}>
              {record === undefined ? "" : ms === null ? tenths(record) : gap.format((ms - record) / 1000)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
