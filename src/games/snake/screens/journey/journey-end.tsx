import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Artwork } from "../../../../render/artwork.ts";
import { Art } from "../../../../ui/components/art.tsx";
import { Heading } from "../../../../ui/components/screen.tsx";
import { JOURNEY_PATH } from "../../definition/paths.ts";
import { LEVEL_COUNT } from "../../rules/journey/plan.ts";
import { STARS_PER_LEVEL, StarCount } from "./star-count.tsx";
import "./journey-end.css";

async function loadScene(): Promise<Artwork> {
  return (await import("../../art/world-posters.ts")).JOURNEY_END;
}

export function JourneyEnd({ stars }: { stars: number }): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const leave = (): void => router.returnTo(`#/${JOURNEY_PATH}`);
  return (
    <main class="journey-end">
      <Heading>{t("map.endTitle")}</Heading>
      <div class="scene">
        <Art load={loadScene} />
      </div>
      <section class="card">
        <StarCount stars={stars} levels={LEVEL_COUNT} />
        <p>{t("map.endStory")}</p>
        <p class="muted">
          {t(stars < LEVEL_COUNT * STARS_PER_LEVEL ? "map.endStarsLeft" : "map.endAllStars")}
        </p>
        <button type="button" class="button primary" onClick={leave}>
          {t("map.back")}
        </button>
      </section>
    </main>
  );
}
