import type { VNode } from "preact";
import type { Split } from "../../kit/game.ts";
import { clock } from "../format.ts";
import { useSetting, useSignal, useWords } from "../hooks.ts";
import { SPLITS } from "../preferences.ts";
import type { Session } from "./session.ts";

function tenths(ms: number): string {
  return `${clock(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** The time at each milestone, against the player's best in this category before this run. */
export function Splits({ session }: { session: Session }): VNode | null {
  const { t, language } = useWords();
  const [wanted] = useSetting(SPLITS);
  const { game, run } = session.kept;
  const best = useSignal(session.bestSplits);
  const splitsNow = (): readonly Split[] =>
    (wanted && !game.isMatch?.(run.config) && game.splits?.(run.state)) || [];
  useSignal({
    get: () => splitsNow().filter(({ ms }) => ms !== null).length,
    subscribe: session.changes.subscribe,
  });
  const splits = splitsNow();
  if (splits.length === 0) return null;
  const gap = new Intl.NumberFormat(language, {
    signDisplay: "always",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (
    <dl class="splits">
      {splits.map(({ label, ms }, index) => {
        const record = best[index] ?? undefined;
        return (
          <div key={label.en}>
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
