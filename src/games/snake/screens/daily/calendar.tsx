import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dayFormat } from "../../../../app/format.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { addDays, weekdayOf } from "../../../../engine/days.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { keepAim } from "../../../../ui/components/keep-aim.ts";
import { FIRST_DAY, WEEKDAYS } from "../../rules/daily/schedule.ts";
import { Flame, Medal } from "./badges.tsx";
import type { DailyStanding } from "./use-daily.ts";
import "./calendar.css";

/** A shield, on the icons' grid. */
const FORGIVEN = "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z";

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

/** Whether the player can open a day, and play it. */
export function isOpen(day: string, { today, bests }: DailyStanding): boolean {
  return day === today || (day < today && (day >= FIRST_DAY || bests.has(day)));
}

interface Props {
  readonly standing: DailyStanding;
  readonly chosen: string;
  readonly onChoose: (day: string) => void;
}

function Day({ day, standing, chosen, onChoose }: Props & { day: string }): VNode {
  const { t, number, locale } = useTranslator();
  const { today, counted, current, best, medalOf } = standing;
  const medal = medalOf(day);
  const isForgiven = [current, best].some(({ forgiven }) => forgiven.includes(day));
  const sign = counted.has(day) ? <Flame isLit={true} /> : isForgiven && <Icon path={FORGIVEN} filled />;
  const words = [
    dayFormat(locale, { dateStyle: "long" })(day),
    ...(medal > 0 ? [t("daily.medal", { medal })] : []),
    ...(counted.has(day) ? [t("daily.counted")] : []),
    ...(isForgiven ? [t("daily.forgiven")] : []),
  ];
  return (
    <button
      type="button"
      class={counted.has(day) ? "counted" : isForgiven ? "forgiven" : ""}
      aria-label={words.join(t("app.dotSeparator"))}
      aria-current={day === today && "date"}
      aria-pressed={day === chosen}
      disabled={!isOpen(day, standing)}
      onClickCapture={keepAim}
      onClick={() => onChoose(day)}
    >
      <span>
        {number(Number(day.slice(8)))}
        {medal > 0 && sign}
      </span>
      {medal > 0 ? <Medal medal={medal} /> : sign}
    </button>
  );
}

/** A month of daily challenges, with their medals and what each did for the streak. */
export function Calendar(props: Props): VNode {
  const { t, locale } = useTranslator();
  const { chosen, standing } = props;
  const [month, setMonth] = useState(firstOfMonth(chosen));
  useLayoutEffect(() => setMonth(firstOfMonth(chosen)), [chosen]);
  const monday = addDays(month, -weekdayOf(month));
  const inMonth = (day: string): boolean => firstOfMonth(day) === month;
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => WEEKDAYS.map((day) => addDays(monday, 7 * week + day)))
    .filter((week) => week.some(inMonth));
  const known = [FIRST_DAY, standing.today, ...standing.counted, ...standing.bests.keys()];
  const turn = (by: number): void => setMonth(firstOfMonth(addDays(month, by)));
  const title = dayFormat(locale, { year: "numeric", month: "long" })(month);
  const [initial, weekday] = [
    dayFormat(locale, { weekday: "narrow" }),
    dayFormat(locale, { weekday: "long" }),
  ];
  return (
    <section class="card calendar">
      <header>
        <button
          type="button"
          class="button round"
          aria-label={t("daily.earlier")}
          disabled={known.every((day) => day >= month)}
          onClick={() => turn(-1)}
        >
          <Icon path={ICONS.back} />
        </button>
        <h2 aria-live="polite">{title}</h2>
        <button
          type="button"
          class="button round"
          aria-label={t("daily.later")}
          disabled={known.every((day) => firstOfMonth(day) <= month)}
          onClick={() => turn(31)}
        >
          <Icon path={ICONS.next} />
        </button>
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {WEEKDAYS.map((day) => (
              <th key={day} aria-label={weekday(addDays(monday, day))}>
                {initial(addDays(monday, day))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{inMonth(day) && <Day day={day} {...props} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        <Icon path={FORGIVEN} filled />
        {t("daily.forgiveness")}
      </p>
    </section>
  );
}
