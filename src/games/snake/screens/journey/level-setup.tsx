import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Game } from "../../../../game/game.ts";
import { Screen } from "../../../../ui/components/screen.tsx";
import type { JourneyConfig } from "../../rules/choices.ts";
import { LevelCard } from "./level-card.tsx";
import { useJourney } from "./use-journey.ts";

/** Where a link to a level leads. It opens any level, locked or not. */
export function LevelSetup(props: { game: Game; config: JourneyConfig; seed: number | undefined }): VNode {
  const { t } = useTranslator();
  const journey = useJourney();
  return (
    <Screen title={t("map.journey")} class="level-setup">
      {journey && <LevelCard {...props} journey={journey} isFromLink />}
    </Screen>
  );
}
