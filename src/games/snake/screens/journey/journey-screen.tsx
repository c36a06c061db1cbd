import type { VNode } from "preact";
import type { Game } from "../../../../game/game.ts";
import { LEVEL_COUNT } from "../../rules/journey/plan.ts";
import { JourneyEnd } from "./journey-end.tsx";
import { JourneyMap } from "./journey-map.tsx";
import { useJourney } from "./use-journey.ts";

/** The map or, with `?end` and the last boss beaten, the ending. */
export function JourneyScreen({ game, query }: { game: Game; query: string }): VNode | null {
  const journey = useJourney();
  if (!journey) return null;
  const [isBeaten] = journey.starsOf(LEVEL_COUNT);
  if (isBeaten && new URLSearchParams(query).has("end")) return <JourneyEnd stars={journey.stars} />;
  return <JourneyMap game={game} journey={journey} />;
}
