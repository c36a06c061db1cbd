import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { dayFormat, setupLine } from "../../../../app/format.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { listOfRun, newDaily, scoresLink, startPlaying } from "../../../../app/runs.ts";
import { useWaitingRun } from "../../../../app/slots.ts";
import { colorsOf } from "../../../../app/world.ts";
import { isDay, weekdayOf } from "../../../../engine/days.ts";
import { today } from "../../../../game/daily.ts";
import type { Game } from "../../../../game/game.ts";
import { Picture } from "../../../../ui/components/picture.tsx";
import { ShareBestButton } from "../../../../ui/components/run-buttons.tsx";
import { StartButtons } from "../../../../ui/components/start-buttons.tsx";
import { Poster } from "../../../../ui/components/tile.tsx";
import { Topic } from "../../../../ui/components/topic.tsx";
import { FIRST_DESIGNED_DAY, WEEKDAYS } from "../../rules/daily/schedule.ts";
import { WorldPoster } from "../world-poster.tsx";
import { boardOfDay } from "./board.ts";
import { daily } from "./daily.ts";
import { MedalRow } from "./medal-row.tsx";
import type { DailyStanding } from "./use-daily.ts";
import "./day-card.css";

interface Props {
  readonly game: Game;
  readonly day: string;
  readonly standing: DailyStanding;
}

/** A bar for each day of the week, filled up to this one. */
function Difficulty({ day }: { day: string }): VNode {
  const { t } = useTranslator();
  const weekday = weekdayOf(day);
  return (
    <p class="difficulty">
      <span>
        {WEEKDAYS.map((bar) => (
          <i key={bar} class={bar <= weekday ? "filled" : ""} style={{ "--bar": bar }} />
        ))}
      </span>
      {t("daily.difficulty", { weekday })}
    </p>
  );
}

/** The primary button always plays the day that is shown. A run of another day says which it is. */
function DayButtons({ game, day, standing }: Props): VNode {
  const { router, connection } = useApp();
  const { t, locale } = useTranslator();
  const waiting = useWaitingRun(day === standing.today ? daily.path : daily.pastPath);
  const waitingDay = String(waiting?.category.day);
  // If the date has changed unseen, the player sees the new day's challenge before starting it.
  const start = (): void =>
    standing.today === today()
      ? startPlaying(newDaily(game, daily, day), router.replace)
      : connection.refresh();
  const isOtherDay = waitingDay !== day && isDay(waitingDay);
  const line = isOtherDay
    ? dayFormat(locale, { month: "long", day: "numeric" })(waitingDay)
    : t("app.scoreOf", { score: waiting?.score ?? 0 });
  return <StartButtons waiting={waiting && { run: waiting, line }} wantsNew={isOtherDay} onStart={start} />;
}

/** A line breaks between the weekday and the date, even in a language without spaces. */
function DayHeading({ day }: { day: string }): VNode {
  const { locale } = useTranslator();
  const date = dayFormat(locale, { month: "long", day: "numeric" })(day);
  const [before, after] = dayFormat(locale, { weekday: "long", month: "long", day: "numeric" })(day).split(
    date,
  );
  return (
    <h2>
      {before}
      <span>{date}</span>
      {after}
    </h2>
  );
}

/** A day's board, world, difficulty, targets and twists, with the button that plays it. */
export function DayCard({ game, day, standing }: Props): VNode {
  const translator = useTranslator();
  const { t } = translator;
  const own = useApp().look.value.theme;
  const { config, picture, theme, twists } = useMemo(() => boardOfDay(day, own), [day, own]);
  const list = useMemo(() => listOfRun(newDaily(game, daily, day)), [day]);
  const { bests, counted, medalOf } = standing;
  const [score = 0, medal, isToday] = [bests.get(day), medalOf(day), day === standing.today];
  return (
    <section class="card day-card">
      <header style={colorsOf(theme.world)}>
        <Picture picture={picture} look={{ theme }} />
        {theme.world && (
          <span class="day-world">
            <WorldPoster world={theme.world} />
          </span>
        )}
        <div class="chip">
          <DayHeading day={day} />
          <b>{t(`world.${daily.worldOf(day)}`)}</b>
          {day >= FIRST_DESIGNED_DAY && <Difficulty day={day} />}
          <small>{setupLine(translator, game, config)}</small>
        </div>
      </header>
      <div class="stack">
        <MedalRow day={day} won={medal} />
        <p class="muted">
          {score > 0 && <b>{t("daily.best", { score })} </b>}
          {t(!isToday ? "daily.pastDay" : counted.has(day) ? "daily.streakKept" : "daily.bronzeKeeps")}
        </p>
        <DayButtons game={game} day={day} standing={standing} />
        {score > 0 && (
          <div class="row">
            <a class="button" href={scoresLink(list)}>
              {t("app.scores")}
            </a>
            <ShareBestButton list={list} />
          </div>
        )}
      </div>
      <div class="stack day-twists">
        {twists.map((topic) => (
          <Topic key={t(topic.title)} {...topic} picture={<Poster picture={topic.picture} />} />
        ))}
      </div>
    </section>
  );
}
