import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { colorsOf } from "../../../../app/world.ts";
import { addDays, weekdayOf } from "../../../../engine/days.ts";
import { themeIn } from "../../../../render/world-themes.ts";
import { DAILY_PATH } from "../../definition/paths.ts";
import { worldOfDaily } from "../../definition/world.ts";
import { WEEKDAYS } from "../../rules/daily/schedule.ts";
import { WorldPoster } from "../world-poster.tsx";
import { Flame } from "./badges.tsx";
import { useDaily } from "./use-daily.ts";
import "./sign-face.css";

/** Invites to today's world, or once that is done to tomorrow's, over a flame for each day of this week. */
export function SignFace(): VNode | null {
  const { t } = useTranslator();
  const own = useApp().look.value.theme;
  const { today, counted, current, isRead } = useDaily();
  if (!isRead) return null;
  const isDone = counted.has(today);
  const name = worldOfDaily(addDays(today, isDone ? 1 : 0));
  const { world } = themeIn(own, name);
  const week = WEEKDAYS.map((weekday) => addDays(today, weekday - weekdayOf(today)));
  const streak = current.length;
  return (
    <a class="daily-sign" href={`#/${DAILY_PATH}`} style={colorsOf(world)}>
      {world && (
        <span class="sign-world">
          <WorldPoster world={world} />
        </span>
      )}
      <p>
        <small>{t(isDone ? "daily.tomorrowIn" : "daily.todayIn", { world: t(`world.${name}`) })}</small>{" "}
        <b>{isDone ? t("daily.streakLine", { streak }) : t("daily.makeIt", { streak: streak + 1 })}</b>
      </p>
      <span class="week">
        {week.map((day) => (
          <i key={day}>{(counted.has(day) || day === today) && <Flame isLit={counted.has(day)} />}</i>
        ))}
      </span>
    </a>
  );
}
