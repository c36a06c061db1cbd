import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { setupLine } from "../../../../app/format.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import {
  continueRun,
  endsWaitingRun,
  listOfRun,
  newDaily,
  startPlaying,
  useWaitingRun,
} from "../../../../app/runs.ts";
import { today } from "../../../../game/daily.ts";
import type { Game } from "../../../../game/game.ts";
import { illustrate } from "../../../../game/view.ts";
import { linkTo } from "../../../../platform/share.ts";
import { Figures } from "../../../../ui/components/figures.tsx";
import { Picture } from "../../../../ui/components/picture.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { daily } from "../../definition/progress.ts";
import { twistTopic } from "../../definition/twists.ts";
import { dailyChallenge } from "../../rules/daily.ts";
import { Calendar } from "./calendar.tsx";
import { useDays } from "./daily-strip.tsx";
import { dateFormat } from "./days.ts";

export function DailyScreen({ game }: { game: Game }): VNode {
  const app = useApp();
  const translator = useTranslator();
  const { t, number, language } = translator;
  const day = today();
  const { days, streak: inARow } = useDays(day);
  const { run } = useMemo(() => newDaily(game, daily, day), [day]);
  const picture = useMemo(() => illustrate(game.view(), run.state), [run]);
  const waiting = useWaitingRun(daily.path);
  const [setup, best, streak] = [setupLine(translator, game, run.config), days.get(day) ?? 0, number(inARow)];
  const fullDate = dateFormat(language, { dateStyle: "full" });
  const text = `${t("daily.shareText", { day, setup, score: best, streak: inARow })}\n${linkTo("#/daily")}`;
  // If midnight has passed, the player sees the new day's challenge before starting it.
  const start = (): void =>
    day === today() ? startPlaying(newDaily(game, daily, day), app.router.replace) : app.connection.refresh();
  return (
    <Screen title={t("snake.daily")}>
      <div class="columns">
        <section class="card poster">
          <Picture picture={picture} />
          <div class="stack">
            <h2>{fullDate(day)}</h2>
            <p class="muted">{setup}</p>
            <Figures
              figures={[
                [t("daily.bestToday"), number(best)],
                [t("daily.streak"), streak],
              ]}
            />
            {waiting && (
              <p class="muted">
                {waiting.category.day !== day &&
                  `${t("daily.waitingFrom", { day: fullDate(String(waiting.category.day)) })} `}
                {t(endsWaitingRun(waiting))}
              </p>
            )}
            <div class="row">
              {waiting && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => continueRun(daily.path, app.router.replace)}
                >
                  {t("app.continue")}
                </button>
              )}
              <button type="button" class={waiting ? "button" : "button primary"} onClick={start}>
                {t("app.start")}
              </button>
              {best > 0 && <ShareButton subject={text} prepare={async () => text} />}
            </div>
            {dailyChallenge(day)
              .config.twists.map(twistTopic)
              .map(({ title, paragraphs }) => (
                <small key={t(title)}>
                  <b>{t(title)}</b> {paragraphs.map(t)}
                </small>
              ))}
          </div>
        </section>
        <Calendar days={days} today={day} listOfDay={(date) => listOfRun(newDaily(game, daily, date))} />
      </div>
    </Screen>
  );
}
