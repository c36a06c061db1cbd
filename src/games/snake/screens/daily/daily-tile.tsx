import type { VNode } from "preact";
import { useLoaded, useTranslator } from "../../../../app/hooks.ts";
import { PictureBox } from "../../../../ui/components/tile.tsx";
import { DAILY_PATH } from "../../definition/paths.ts";

/** Home's way to the daily challenge. What it shows of today needs the rules, so it comes after the screen is up. */
export function DailyTile(): VNode {
  const { t } = useTranslator();
  const face = useLoaded(() => import("./tile-face.tsx").catch(() => undefined), []);
  const title = <b>{t("daily.tile")}</b>;
  return (
    <a class="button tile daily-tile" href={`#/${DAILY_PATH}`}>
      {face ? (
        <face.TileFace>{title}</face.TileFace>
      ) : (
        <>
          <PictureBox />
          {title}
        </>
      )}
    </a>
  );
}

export function DailySign(): VNode | null {
  const face = useLoaded(() => import("./sign-face.tsx").catch(() => undefined), []);
  return face ? <face.SignFace /> : null;
}
