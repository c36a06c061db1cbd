import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { LinkTile } from "../../../ui/components/tile.tsx";
import { JOURNEY_PATH } from "../definition/progress-keys.ts";
import { EDITOR_PICTURE, JOURNEY_PICTURE } from "../definition/tiles.ts";
import { DailyTile } from "./daily/daily-tile.tsx";
import { useJourney } from "./journey/use-journey.ts";

export function Tiles({ children }: { children: ComponentChildren }): VNode {
  const { t, number } = useTranslator();
  const stars = useJourney()?.stars ?? 0;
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
            class="badge"
            role="img"
            aria-label={t("journey.starCount", { stars })}
          >{`★ ${number(stars)}`}</span>
        )}
      </LinkTile>
      {children}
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
