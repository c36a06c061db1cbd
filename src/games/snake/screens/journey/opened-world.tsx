import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { chipOf, themeIn } from "../../../../render/world-themes.ts";
import { WORLD_NAMES } from "../../../../render/worlds.ts";
import { isBossLevel, worldOfLevel } from "../../rules/journey/plan.ts";
import { WorldPoster } from "../world-poster.tsx";
import "./opened-world.css";

/** The world that lies beyond a level that has been won, if that was a boss's. */
export function OpenedWorld({ level }: { level: number }): VNode | null {
  const { t } = useTranslator();
  const { theme } = useApp().look.value;
  const name = isBossLevel(level) && WORLD_NAMES[worldOfLevel(level + 1)];
  if (!name) return null;
  const { world } = themeIn(theme, name);
  return (
    <p class="chip opened-world" style={world && { "--chip": chipOf(world) }}>
      {world && (
        <span>
          <WorldPoster world={world} />
        </span>
      )}
      <small>{t("journey.worldOpen")}</small> <b>{t(`world.${name}`)}</b>
    </p>
  );
}
