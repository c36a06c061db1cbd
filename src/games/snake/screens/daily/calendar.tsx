import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useTranslator } from "../../../../app/hooks.ts";
import { scoresLink } from "../../../../app/runs.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import type { Days } from "./days.ts";
import { addDays, dateFormat } from "./days.ts";
import "./calendar.css";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

interface Props {
  readonly days: Days;
  readonly today: string;
  readonly listOfDay: (day: string) => string;
}

/** A month of daily challenges. A day that was played shows its best score, and opens its top 10. */
export function Calendar({ days, today, listOfDay }: Props): VNode {
  const { t, number, language } = useTranslator();
  const [month, setMonth] = useState(firstOfMonth(today));
  const monday = addDays(month, -((new Date(month).getUTCDay() + 6) % 7));
  const inMonth = (day: string): boolean => firstOfMonth(day) === month;
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => WEEK.map((day) => addDays(monday, 7 * week + day)))
    .filter((week) => week.some(inMonth));
  const turn = (by: number): void => setMonth(firstOfMonth(addDays(month, by)));
  const title = dateFormat(language, { year: "numeric", month: "long" })(month);
  const [initial, weekday, fullDate] = [
    dateFormat(language, { weekday: "narrow" }),
    dateFormat(language, { weekday: "long" }),
    dateFormat(language, { dateStyle: "long" }),
  ];

  function cell(day: string): VNode | number {
    const best = days.get(day);
    const date = Number(day.slice(8));
    if (!best) return date;
    return (
      <a href={scoresLink(listOfDay(day))} title={fullDate(day)}>
        {date} <b>{number(best)}</b>
      </a>
    );
  }

  return (
    <section class="card calendar">
      <header>
        <button type="button" class="button round" aria-label={t("daily.earlier")} onClick={() => turn(-1)}>
          <Icon path={ICONS.back} />
        </button>
        <h2 aria-live="polite">{title}</h2>
        <button
          type="button"
          class="button round"
          aria-label={t("daily.later")}
          disabled={inMonth(today)}
          onClick={() => turn(31)}
        >
          <Icon path={ICONS.next} />
        </button>
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {WEEK.map((day) => (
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
                <td key={day} aria-current={day === today && inMonth(day) && "date"}>
                  {inMonth(day) && cell(day)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
