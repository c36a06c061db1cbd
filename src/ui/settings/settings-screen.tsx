import type { VNode } from "preact";
import { Screen } from "../components/screen.tsx";
import { WithGames } from "../components/with-games.tsx";
import { useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { BackupSection } from "./backup-section.tsx";
import { ControlsSection } from "./controls-section.tsx";
import { GeneralSection } from "./general-section.tsx";
import { LookSection } from "./look-section.tsx";
import { PicturesSection } from "./pictures-section.tsx";

export function SettingsScreen(): VNode {
  const { t } = useWords();
  return (
    <WithGames>
      {(games) => {
        const sample = games.find((game) => game.sample)?.sample;
        return (
          <Screen title={t(messages.settings)}>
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
