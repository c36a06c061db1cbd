import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { useWaitingRun } from "../../../app/slots.ts";
import { LinkTile } from "../../../ui/components/tile.tsx";
import { ARENA_PATH, JOURNEY_PATH } from "../definition/paths.ts";
import { ARENA_PICTURE, EDITOR_PICTURE, JOURNEY_PICTURE } from "../definition/tiles.ts";
import { DailyTile } from "./daily/daily-tile.tsx";
import { useJourney } from "./journey/use-journey.ts";

export function Tiles({ children }: { children: ComponentChildren }): VNode {
  const { t, number } = useTranslator();
  const stars = useJourney()?.stars ?? 0;
  const arenaWaits = useWaitingRun(ARENA_PATH);
  return (
    <>
      <LinkTile
        href={`#/${JOURNEY_PATH}`}
        title={t("map.journey")}
        note={t("journey.note")}
        picture={JOURNEY_PICTURE}
      >
        {stars > 0 && (
          <span
            class="badge star-total"
            role="img"
            aria-label={t("journey.starCount", { stars })}
          >{`★ ${number(stars)}`}</span>
        )}
      </LinkTile>
      {children}
      <LinkTile
        href={`#/${ARENA_PATH}?play`}
        title={t("snake.mode.arena.name")}
        note={t("arena.note")}
        picture={ARENA_PICTURE}
      >
        {arenaWaits && <span class="badge waiting">{t("daily.waiting")}</span>}
      </LinkTile>
      <DailyTile />
      <LinkTile
        href="#/editor"
        title={t("snake.editor")}
        note={t("snake.editorNote")}
        picture={EDITOR_PICTURE}
      />
    </>
  );
}
