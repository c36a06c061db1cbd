import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { WithGames } from "../../components/loading.tsx";
import { Screen } from "../../components/screen.tsx";
import { BackupSection } from "./backup-section.tsx";
import { ControlsSection } from "./controls-section.tsx";
import { GeneralSection } from "./general-section.tsx";
import { LookSection } from "./look-section.tsx";
import { PicturesSection } from "./pictures-section.tsx";
import "./settings-screen.css";

export function SettingsScreen(): VNode {
  const { t } = useTranslator();
  return (
    <WithGames>
      {(games) => {
        const sample = games.find((game) => game.sample)?.sample;
        return (
          <Screen title={t("app.settings")}>
            <div class="masonry">
              <GeneralSection />
              {sample && <LookSection sample={sample} />}
              <ControlsSection />
              {sample && <PicturesSection sample={sample} />}
              <BackupSection games={games} />
            </div>
          </Screen>
        );
      }}
    </WithGames>
  );
}
