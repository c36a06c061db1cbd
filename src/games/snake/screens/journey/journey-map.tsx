import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { colorsOf } from "../../../../app/world.ts";
import type { Game } from "../../../../game/game.ts";
import { WORLD_NAMES, type WorldName } from "../../../../render/worlds.ts";
import { Notices } from "../../../../ui/components/notices.tsx";
import { BackButton, Heading } from "../../../../ui/components/screen.tsx";
import { SWAY } from "../../art/trail.ts";
import type { JourneyProgress } from "../../definition/journey-progress.ts";
import { countStars, LEVELS_PER_WORLD, worldOfLevel } from "../../rules/journey/plan.ts";
import { LevelCard } from "./level-card.tsx";
import { Region, worldOnMap } from "./region.tsx";
import { StarCount } from "./star-count.tsx";
import { Stop } from "./stop.tsx";
import "./journey-map.css";

/** From the top of the map down, which is the order that the focus moves in. */
function levelsOf(name: WorldName): number[] {
  const last = (WORLD_NAMES.indexOf(name) + 1) * LEVELS_PER_WORLD;
  return Array.from({ length: LEVELS_PER_WORLD }, (_, index) => last - index);
}

/** One trail up through the worlds, with a card for the level that is selected. */
export function JourneyMap({ game, journey }: { game: Game; journey: JourneyProgress }): VNode {
  const { look, isSideways } = useApp();
  const { theme } = look.value;
  const { t } = useTranslator();
  const ref = useRef<HTMLElement>(null);
  const [chosen, choose] = useState<{ level: number; byPointer: boolean }>();
  const [inView, setInView] = useState(WORLD_NAMES[worldOfLevel(journey.current)] ?? "garden");
  const selected = chosen?.level ?? journey.current;
  const stars = levelsOf(inView).reduce((sum, level) => sum + countStars(journey.starsOf(level)), 0);
  const style = {
    ...colorsOf(worldOnMap(theme, inView)),
    "--first-land": worldOnMap(theme, "garden")?.land,
    "--last-land": worldOnMap(theme, WORLD_NAMES.at(-1) ?? "garden")?.land,
    "--reach": `min(${SWAY.share * 100}%, ${SWAY.most}px)`,
  };
  useLayoutEffect(() => {
    ref.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, [isSideways.value]);
  // Otherwise a keyboard would have to pass every earlier stop on its way to Play.
  useLayoutEffect(() => {
    if (chosen && !chosen.byPointer)
      ref.current?.querySelector<HTMLElement>("footer .primary")?.focus({ preventScroll: true });
  }, [chosen]);
  return (
    <main class="journey-map" style={style} ref={ref}>
      <header>
        <BackButton />
        <Heading>
          <span class="unseen">{t("map.journey")}</span> {t(`world.${inView}`)}
        </Heading>
        <StarCount stars={stars} levels={LEVELS_PER_WORLD} />
      </header>
      <div class="regions" data-entered-at-choice>
        {WORLD_NAMES.toReversed().map((name) => (
          <Region key={name} name={name} onEnter={setInView}>
            {levelsOf(name).map((level) => (
              <Stop
                key={level}
                level={level}
                journey={journey}
                isSelected={level === selected}
                onSelect={(byPointer) => choose({ level, byPointer })}
              />
            ))}
          </Region>
        ))}
      </div>
      <footer>
        <Notices />
        <LevelCard game={game} config={{ mode: "journey", level: selected }} journey={journey} />
      </footer>
    </main>
  );
}
