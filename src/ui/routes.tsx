import type { FunctionComponent, VNode } from "preact";
import { type App, AppContext, useApp } from "../app/app.ts";
import { loadAvailableGames } from "../app/games.ts";
import type { Route } from "../app/router.ts";
import { BadInput, quote } from "../engine/bad-input.ts";
import { message } from "../engine/message.ts";
import { WithCode } from "./components/loading.tsx";
import { Problem } from "./components/problem.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { HomeScreen } from "./screens/home/home-screen.tsx";

type ScreenComponent = FunctionComponent<{ route: Route }>;

const loadPlay = async (): Promise<ScreenComponent> =>
  (await import("./screens/play/play-screen.tsx")).PlayScreen;
const loadSetup = async (): Promise<ScreenComponent> =>
  (await import("./screens/setup/setup-screen.tsx")).SetupScreen;

/** The shell's screens that have one path. */
const SCREENS = new Map<string, () => Promise<ScreenComponent>>([
  ["result", async () => (await import("./screens/play/result-screen.tsx")).ResultScreen],
  ["scores", async () => (await import("./screens/scores/scores-screen.tsx")).ScoresScreen],
  ["replay", async () => (await import("./screens/replay/replay-screen.tsx")).ReplayScreen],
  ["challenge", async () => (await import("./screens/challenge/challenge-screen.tsx")).ChallengeScreen],
  ["help", async () => (await import("./screens/help/help-screen.tsx")).HelpScreen],
  ["settings", async () => (await import("./screens/settings/settings-screen.tsx")).SettingsScreen],
]);

function UnknownScreen({ route }: { route: Route }): VNode {
  return (
    <Problem
      title="app.badLink"
      cause={message("error.unknownScreen", { path: quote(route.path.join("/")) })}
    />
  );
}

/** One of the shell's screens, or else one of a game's own. */
async function loadScreen(app: App, parts: readonly string[]): Promise<ScreenComponent> {
  const path = parts.join("/");
  if (parts.length === 2 && parts[1] === "play") return loadPlay();
  if (app.games.some(({ id }) => id === path)) return loadSetup();
  const own = SCREENS.get(path);
  if (own) return own();
  const games = await loadAvailableGames(app);
  for (const game of games) {
    const load = new Map(Object.entries(game.screens?.routes ?? {})).get(path);
    const GameScreen = await load?.();
    if (GameScreen) return ({ route }) => <GameScreen game={game} query={route.query} />;
  }
  if (games.length < app.games.length) throw new BadInput("error.notLoaded");
  return UnknownScreen;
}

export function CurrentScreen({ route }: { route: Route }): VNode {
  const app = useApp();
  if (route.path.length === 0) return <HomeScreen />;
  return <WithCode load={() => loadScreen(app, route.path)}>{(Found) => <Found route={route} />}</WithCode>;
}

/** Fetches every screen's code, so that none has to wait for it. A failure is reported by the screen that is then wanted. */
export async function preloadScreens(app: App): Promise<void> {
  // In the order of need: the game that Home opens on, the play screen, and the rest.
  await app.games[0]?.load().catch(() => {});
  await loadPlay().catch(() => {});
  const ofGames = (await loadAvailableGames(app)).flatMap(({ help, screens = {} }) => [
    help(),
    screens.setup?.(),
    screens.settingsMerger?.(),
    ...Object.values(screens.routes ?? {}).map((load) => load()),
  ]);
  await Promise.allSettled([loadSetup(), ...[...SCREENS.values()].map((load) => load()), ...ofGames]);
}

function Screens(): VNode {
  const route = useApp().router.route.value;
  return (
    <CrashGuard>
      <CurrentScreen key={route.visit} route={route} />
    </CrashGuard>
  );
}

export function Shell({ app }: { app: App }): VNode {
  return (
    <AppContext.Provider value={app}>
      <Screens />
    </AppContext.Provider>
  );
}
