import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { useWaitingRun } from "../../../../app/slots.ts";
import { colorsOf } from "../../../../app/world.ts";
import { joined } from "../../../../engine/message.ts";
import { Picture } from "../../../../ui/components/picture.tsx";
import { PictureBox, Poster } from "../../../../ui/components/tile.tsx";
import { DAILY_PATH } from "../../definition/paths.ts";
import { worldOfDaily } from "../../definition/world.ts";
import { Flame, Medal } from "./badges.tsx";
import { boardOfDay } from "./board.ts";
import { useDaily } from "./use-daily.ts";
import "./tile-face.css";

/** Today's board, the streak, and whether the day is done, around the tile's title. */
export function TileFace({ children }: { children: ComponentChildren }): VNode {
  const { t, number } = useTranslator();
  const own = useApp().look.value.theme;
  const { today, counted, current, medalOf, isRead } = useDaily();
  const found = useWaitingRun(DAILY_PATH);
  const waiting = found?.category.day === today ? found : undefined;

  const { picture, theme, twists, snakeAt } = useMemo(() => boardOfDay(today, own), [today, own]);
  const [medal, isDone, newest] = [medalOf(today), counted.has(today), twists.at(-1)];
  const status = waiting ? "waiting" : isDone ? "done" : "new";
  const note = waiting
    ? t("daily.unfinished", { score: waiting.score })
    : t(joined([`world.${worldOfDaily(today)}`, ...twists.map(({ title }) => title)], "app.dotSeparator"));
  return (
    <>
      <PictureBox>
        <span class="land" style={{ ...colorsOf(theme.world), "--snake-at": snakeAt }}>
          <Picture picture={picture} look={{ theme, pictures: {} }} />
        </span>
        {newest && <Poster picture={newest.picture} />}
        <span class="stickers">
          {current.length > 0 && (
            <span class="streak" role="img" aria-label={t("daily.streakLine", { streak: current.length })}>
              <Flame isLit={true} />
              {number(current.length)}
            </span>
          )}
          {medal > 0 && (
            <span role="img" aria-label={t("daily.medal", { medal })}>
              <Medal medal={medal} />
            </span>
          )}
        </span>
      </PictureBox>
      {children} <small>{note}</small>{" "}
      {isRead && <span class={`badge ${status}`}>{t(`daily.${status}`)}</span>}
    </>
  );
}
