import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { LinkTile } from "../../../ui/components/tile.tsx";
import { EDITOR_PICTURE } from "../definition/tiles.ts";
import { DailyTile } from "./daily/daily-tile.tsx";

export function Tiles(): VNode {
  const { t } = useTranslator();
  return (
    <>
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
