import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Game } from "../../../../game/game.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";

export function LevelCard({ game, level }: { game: Game; level: number }): VNode {
  const { t } = useTranslator();
  return (
    <section class="card strip">
      <b>{t("map.level", { level })}</b>
      <a class="button primary" href={`#/${game.rules.game}?level=${level}`}>
        <Icon path={ICONS.play} filled />
        {t("app.play")}
      </a>
    </section>
  );
}
