import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../../kit/game.ts";
import { today } from "../../../../kit/today.ts";
import { illustrate } from "../../../../kit/view.ts";
import { linkTo } from "../../../../platform/share.ts";
import { Figures } from "../../../../ui/components/figures.tsx";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { Still } from "../../../../ui/components/still.tsx";
import { setupLine } from "../../../../ui/format.ts";
import { useApp, useStored, useWords } from "../../../../ui/hooks.ts";
import { messages as shell } from "../../../../ui/messages.ts";
import { continueRun, type KeptRun, launch, listOfRun, newRun } from "../../../../ui/play/launch.ts";
import { endsWaitingRun, useWaitingRun } from "../../../../ui/play/waiting-run.ts";
import { DAY_PREFIX } from "../../progress.ts";
import { dailyChallenge } from "../../rules/daily.ts";
import { messages as snake } from "../messages.ts";
import { twistTopic } from "../twists.ts";
import { Calendar } from "./calendar.tsx";
import { dateFormat } from "./dates.ts";
import { type Days, daysOf, streakOf } from "./days.ts";
import { messages, resultText, waitingFrom } from "./messages.ts";

const SLOT = "daily";
const CALENDAR_ICON = "M4 6h16v14H4zM4 10h16M8 3v4m8-4v4M9 15l2 2 4-4";

function useDays(day: string): { days: Days; streak: number } {
  const { runs } = useApp();
  const [progress, waiting] =
    useStored(() => Promise.all([runs.progress(DAY_PREFIX), runs.waiting()]), []) ?? [];
  const days = daysOf(progress ?? new Map());
  return {
    days,
    streak: streakOf(
      days,
      day,
      waiting?.map(({ category }) => String(category.day)),
    ),
  };
}

function dailyRun(game: Game, day: string): KeptRun {
  const { config, seed, revision } = dailyChallenge(day);
  return { ...newRun(game, config, seed, revision), slot: SLOT, day };
}

/** Home's way to the daily challenge. */
export function DailyStrip(): VNode {
  const { t, number } = useWords();
  const day = today();
  const { days, streak } = useDays(day);
  const standing = `${t(messages.bestToday)} ${number(days.get(day) ?? 0)} · ${t(messages.streak)} ${number(streak)}`;
  const waiting = useWaitingRun(SLOT);
  const unfinished = waiting && `${t(messages.unfinished)} · ${t(shell.score)} ${number(waiting.score)}`;
  return (
    <a class="card strip" href="#/daily">
      <Icon path={CALENDAR_ICON} />
      <span>
        <b>{t(snake.daily)}</b>{" "}
        <small>{unfinished ?? (streak > 0 ? standing : t(messages.invitation))}</small>
      </span>
      <Icon path={ICONS.next} />
    </a>
  );
}

export function DailyScreen({ game }: { game: Game }): VNode {
  const app = useApp();
  const words = useWords();
  const { t, number, language } = words;
  const day = today();
  const { days, streak: inARow } = useDays(day);
  const { run } = useMemo(() => dailyRun(game, day), [day]);
  const picture = useMemo(() => illustrate(game.view(), run.state), [run]);
  const waiting = useWaitingRun(SLOT);
  const [setup, best, streak] = [setupLine(words, game, run.config), days.get(day) ?? 0, number(inARow)];
  const fullDate = dateFormat(language, { dateStyle: "full" });
  const text = `${t(resultText(day, setup, number(best), streak))}\n${linkTo("#/daily")}`;
  // If midnight has passed, the player sees the new day's challenge before starting it.
  const start = (): void =>
    day === today() ? launch(dailyRun(game, day), app.router.replace) : app.connection.refresh();
  return (
    <Screen title={t(snake.daily)}>
      <div class="columns">
        <section class="card poster">
          <Still picture={picture} />
          <div class="stack">
            <h2>{fullDate(day)}</h2>
            <p class="muted">{setup}</p>
            <Figures
              figures={[
                [t(messages.bestToday), number(best)],
                [t(messages.streak), streak],
              ]}
            />
            {waiting && (
              <p class="muted">
                {waiting.category.day !== day && `${t(waitingFrom(fullDate(String(waiting.category.day))))} `}
                {t(endsWaitingRun(waiting))}
              </p>
            )}
            <div class="row">
              {waiting && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => continueRun(SLOT, app.router.replace)}
                >
                  {t(shell.continue)}
                </button>
              )}
              <button type="button" class={waiting ? "button" : "button primary"} onClick={start}>
                {t(shell.start)}
              </button>
              {best > 0 && <ShareButton subject={text} prepare={async () => text} />}
            </div>
            {dailyChallenge(day)
              .config.twists.map(twistTopic)
              .map(({ title, paragraphs }) => (
                <small key={title.en}>
                  <b>{t(title)}</b> {paragraphs.map(t)}
                </small>
              ))}
          </div>
        </section>
        <Calendar days={days} today={day} listOfDay={(date) => listOfRun(dailyRun(game, date))} />
      </div>
    </Screen>
  );
}
