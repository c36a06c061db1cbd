import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { isDay } from "../../../../engine/days.ts";
import type { Game } from "../../../../game/game.ts";
import { Figures } from "../../../../ui/components/figures.tsx";
import { goTo, Screen } from "../../../../ui/components/screen.tsx";
import { DAILY_PATH } from "../../definition/paths.ts";
import { Flame } from "./badges.tsx";
import { Calendar, isOpen } from "./calendar.tsx";
import { DayCard } from "./day-card.tsx";
import { useDaily } from "./use-daily.ts";

/** Shows today, or the past day that its link or the calendar names. */
export function DailyScreen({ game, query }: { game: Game; query: string }): VNode {
  const { router } = useApp();
  const { t, number } = useTranslator();
  const standing = useDaily();
  const { today, current, best, bests, medalOf } = standing;
  const [asked, setAsked] = useState(new URLSearchParams(query).get("day") ?? "");
  const day = isDay(asked) && isOpen(asked, standing) ? asked : today;
  const medals = [...bests.keys()].filter((played) => medalOf(played) > 0).length;

  function choose(chosen: string): void {
    setAsked(chosen === today ? "" : chosen);
    router.amend(`#/${DAILY_PATH}${chosen === today ? "" : `?day=${chosen}`}`);
    goTo(document.querySelector(".day-card"));
    scrollTo(0, 0);
  }

  return (
    <Screen title={t("snake.daily")}>
      <div class="columns">
        <DayCard game={game} day={day} standing={standing} />
        <div class="columns">
          <section class="card streak-card">
            <Flame isLit={current.length > 0} />
            <Figures
              figures={[
                [t("daily.streak"), number(current.length)],
                [t("daily.bestStreak"), number(best.length)],
                [t("daily.medals"), number(medals)],
              ]}
            />
          </section>
          <Calendar standing={standing} chosen={day} onChoose={choose} />
        </div>
      </div>
    </Screen>
  );
}
