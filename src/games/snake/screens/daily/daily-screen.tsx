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
import { useLookOfRun } from "../../../../app/world.ts";
import type { State } from "../../../../engine/rules.ts";
import { today } from "../../../../game/daily.ts";
import type { Game } from "../../../../game/game.ts";
import { illustrate } from "../../../../game/illustrate.ts";
import { linkTo } from "../../../../platform/share.ts";
import { Figures } from "../../../../ui/components/figures.tsx";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { Picture } from "../../../../ui/components/picture.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { Poster } from "../../../../ui/components/tile.tsx";
import { Topic } from "../../../../ui/components/topic.tsx";
import { daily } from "../../definition/progress.ts";
import { twistTopic } from "../../definition/twists.ts";
import { dailyChallenge } from "../../rules/daily.ts";
import { createView } from "../../view/index.ts";
import { Calendar } from "./calendar.tsx";
import { useDays } from "./daily-tile.tsx";
import { dateFormat } from "./days.ts";

export function DailyScreen({ game }: { game: Game }): VNode {
  const app = useApp();
  const translator = useTranslator();
  const { t, number, language } = translator;
  const day = today();
  const { days, streak: inARow } = useDays(day);
  const { run } = useMemo(() => newDaily(game, daily, day), [day]);
  const picture = useMemo(() => illustrate<State>(createView(), run.state), [run]);
  const { theme } = useLookOfRun(game, run.config);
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
          <Picture picture={picture} look={{ theme }} />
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
              <div class="muted">
                {waiting.category.day !== day && (
                  <p>{t("daily.waitingFrom", { day: fullDate(String(waiting.category.day)) })}</p>
                )}
                <p>{t(endsWaitingRun(waiting))}</p>
              </div>
            )}
            <div class="row">
              {waiting && (
                <button
                  type="button"
                  class="button primary large"
                  onClick={() => continueRun(daily.path, app.router.replace)}
                >
                  {t("app.continue")}
                </button>
              )}
              <button type="button" class={waiting ? "button" : "button primary large"} onClick={start}>
                {!waiting && <Icon path={ICONS.play} filled />}
                {t("app.start")}
              </button>
              {best > 0 && <ShareButton subject={text} prepare={async () => text} />}
            </div>
            {dailyChallenge(day)
              .config.twists.map(twistTopic)
              .map((topic) => (
                <Topic key={t(topic.title)} {...topic} picture={<Poster picture={topic.picture} />} />
              ))}
          </div>
        </section>
        <Calendar days={days} today={day} listOfDay={(date) => listOfRun(newDaily(game, daily, date))} />
      </div>
    </Screen>
  );
}
