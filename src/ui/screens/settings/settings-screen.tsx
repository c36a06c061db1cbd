import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { loadAllGames } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Game } from "../../../game/game.ts";
import type { Illustration } from "../../../game/view.ts";
import { WithCode } from "../../components/loading.tsx";
import { Screen } from "../../components/screen.tsx";
import { BackupSection } from "./backup-section.tsx";
import { ControlsSection } from "./controls-section.tsx";
import { GeneralSection } from "./general-section.tsx";
import { LookSection } from "./look-section.tsx";
import { PicturesSection } from "./pictures-section.tsx";
import "./settings-screen.css";

export function SettingsScreen(): VNode {
  const { t } = useTranslator();
  const app = useApp();
  async function load(): Promise<{ games: Game[]; sample: Illustration | undefined }> {
    const games = await loadAllGames(app);
    return { games, sample: await games.find(({ sample }) => sample)?.sample?.() };
  }
  return (
    <WithCode load={load}>
      {({ games, sample }) => (
        <Screen title={t("app.settings")}>
          <div class="masonry">
            <GeneralSection />
            {sample && <LookSection sample={sample} />}
            <ControlsSection />
            {sample && <PicturesSection sample={sample} />}
            <BackupSection games={games} />
          </div>
        </Screen>
      )}
    </WithCode>
  );
}
