import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useReading, useTranslator } from "../../../../app/hooks.ts";
import type { RosterProps, SeatProps } from "../../../../game/contest.ts";
import type { OverlayProps } from "../../../../game/overlay.ts";
import { SEAT_MARKS } from "../../../../game/seats.ts";
import { secondsToWall } from "../../definition/arena-words.ts";
import { warningOf } from "../../rules/arena/wall.ts";
import { restOf } from "../../rules/rounds.ts";
import type { SnakeState } from "../../rules/state.ts";
import { entrantsOf, Portrait } from "./portrait.tsx";
import { Wins } from "./wins.tsx";
import "./roster.css";
import "./table-layout.css";

type Props = OverlayProps<SnakeState>;

function useStandings({ state }: Props): { isOut: boolean; wins: number | undefined }[] {
  return useReading(() => {
    const { snakes, match } = state();
    return snakes.map(({ crash }, seat) => ({ isOut: crash !== null, wins: match?.wins[seat] }));
  }, state);
}

export function Seat({ state, seat, children }: SeatProps<SnakeState>): VNode {
  const { t } = useTranslator();
  const { isOut, wins = 0 } = useStandings({ state })[seat] ?? {};
  const snake = entrantsOf(untracked(state), useApp().look.value)[seat];
  return (
    <>
      {snake && <Portrait snake={snake} mood={isOut ? "dizzy" : "watching"} />}
      <p>
        {children} {isOut && <strong class="out">{t("arena.out")}</strong>}
      </p>
      <Wins count={wins} />
    </>
  );
}

function WallClock({ state }: Props): VNode {
  const { t, number, direction } = useTranslator();
  const { seconds, isClosing } = useReading(() => {
    const now = state();
    const isOver = now.outcome !== null || restOf(now)?.shows === "end";
    return {
      seconds: now.arena && !isOver ? secondsToWall(now, now.arena) : null,
      isClosing: warningOf(now) !== null,
    };
  }, state);
  return (
    <p class={`wall-clock ${isClosing ? "closing" : ""}`} dir={direction}>
      {t("arena.wall")} <b>{seconds === null ? "–" : isClosing ? "!" : number(seconds)}</b>
    </p>
  );
}

/** Who is still in, and how long until the wall closes. */
export function Roster({ state, look, watched }: RosterProps<SnakeState>): VNode {
  const { t } = useTranslator();
  const standings = useStandings({ state });
  return (
    <div class="chip roster">
      <ul>
        {entrantsOf(untracked(state), look, watched).map((snake) => {
          const { isOut, wins } = standings[snake.seat] ?? {};
          return (
            <li key={snake.seat} class={isOut ? "fallen" : ""}>
              <Portrait snake={snake} mood={isOut ? "dizzy" : "watching"} />
              {snake.isPerson && (
                <i class="seat-mark" aria-hidden="true" data-sign={SEAT_MARKS[snake.seat]} />
              )}
              <span class="name">{t(snake.name)}</span>{" "}
              {isOut && <span class="unseen">{t("arena.out")}</span>}
              {wins !== undefined && <Wins count={wins} />}
            </li>
          );
        })}
      </ul>
      <WallClock state={state} />
    </div>
  );
}
