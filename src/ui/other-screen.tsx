import type { FunctionComponent, VNode } from "preact";
import { quote } from "../engine/bad-input.ts";
import { ChallengeScreen } from "./challenge/challenge-screen.tsx";
import { WithCode } from "./components/loading.tsx";
import { Problem } from "./components/problem.tsx";
import { loadScreens } from "./game-screens.ts";
import { HelpScreen } from "./help/help-screen.tsx";
import { useApp } from "./hooks.ts";
import { messages } from "./messages.ts";
import { ResultScreen } from "./play/result-screen.tsx";
import { ReplayScreen } from "./replay/replay-screen.tsx";
import { ScoresScreen } from "./scores/scores-screen.tsx";
import { SettingsScreen } from "./settings/settings-screen.tsx";

const SCREENS = new Map<string, FunctionComponent<{ query: string }>>([
  ["scores", ScoresScreen],
  ["replay", ReplayScreen],
  ["result", ResultScreen],
  ["challenge", ChallengeScreen],
  ["help", HelpScreen],
  ["settings", SettingsScreen],
]);

/** Any screen but Home, set-up and play: one of the shell's, or one of a game's own. */
export function OtherScreen({ path, query }: { path: string; query: string }): VNode {
  const { games } = useApp();
  return (
    <WithCode load={() => loadScreens(games)}>
      {(screens) => {
        const Screen = SCREENS.get(path) ?? screens.map(({ routes }) => routes?.get(path)).find(Boolean);
        if (Screen) return <Screen query={query} />;
        const cause = {
          en: `there is no screen called ${quote(path)}`,
          zh: `没有名为 ${quote(path)} 的页面`,
        };
        return <Problem title={messages.badLink} cause={cause} />;
      }}
    </WithCode>
  );
}
