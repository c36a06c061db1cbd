import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { marked } from "../../../../game/seats.ts";
import { matchPlaces } from "../../rules/arena/standings.ts";
import type { SnakeState } from "../../rules/state.ts";
import { entrantsOf, Portrait } from "./portrait.tsx";
import { Wins } from "./wins.tsx";
import "./podium.css";

const STEPS = 3;

/** Every snake's place: the first three on the steps, and the rest in a row before them. */
export function Podium({ state }: { state: SnakeState }): VNode {
  const { t, number } = useTranslator();
  const look = useApp().look.value;
  const { arena, match, snakes } = state;
  const places = arena ? matchPlaces(state, arena) : [];
  const ranked = entrantsOf(state, look)
    .map((snake) => ({ snake, place: places[snake.seat] ?? 1 }))
    .sort((one, other) => one.place - other.place);
  return (
    <ol
      class="podium"
      dir="ltr"
      aria-label={t("arena.standings")}
      style={{ "--rest": ranked.length - STEPS }}
    >
      {ranked.map(({ snake, place: shared }, index) => {
        const { seat, name, isPerson } = snake;
        // When a lone player falls early, the rivals are all as long as each other, and five would come first.
        const place = match || snakes[seat]?.isOut ? shared : index + 1;
        const isDizzy = match ? place > STEPS : snakes[seat]?.isOut;
        return (
          <li
            key={seat}
            class={`${index < STEPS ? "on-step" : "also-ran"} ${isPerson ? "person" : ""}`}
            data-place={place}
            style={{ "--index": index }}
          >
            <Portrait snake={snake} mood={isDizzy ? "dizzy" : "watching"} isWhole={index < STEPS} />
            <p>
              <b>{number(place)}</b> <span>{t(isPerson && match ? marked(name, seat) : name)}</span>
              {match && <Wins count={match.wins[seat] ?? 0} />}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
