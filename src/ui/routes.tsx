import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type App, AppContext, useApp } from "../app/app.ts";
import { loadAvailableGames } from "../app/games.ts";
import type { Route } from "../app/router.ts";
import { BadInput, quote } from "../engine/bad-input.ts";
import { message } from "../engine/message.ts";
import { WithCode } from "./components/loading.tsx";
import { Problem } from "./components/problem.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { useEarlyInput } from "./early-input.tsx";
import { HomeScreen } from "./screens/home/home-screen.tsx";

/** The other screens' code would hold up a run that is started at once. */
const PRELOAD_DELAY_MS = 500;

type ScreenComponent = FunctionComponent<{ route: Route }>;

/** A screen whose code is fetched when it is first wanted. From then on it is shown without a blank frame. */
interface LazyScreen {
  loaded?: ScreenComponent;
  load(): Promise<ScreenComponent>;
}

function lazy(importScreen: () => Promise<ScreenComponent>): LazyScreen {
  const screen: LazyScreen = {
    async load() {
      screen.loaded = await importScreen();
      return screen.loaded;
    },
  };
  return screen;
}

const PLAY = lazy(async () => (await import("./screens/play/play-screen.tsx")).PlayScreen);

/** It waits for the play screen too, so that Start never has to. */
const SETUP = lazy(async () => {
  const [{ SetupScreen }] = await Promise.all([import("./screens/setup/setup-screen.tsx"), PLAY.load()]);
  return SetupScreen;
});

/** The shell's screens that have one path. A game's own are added as they are asked for. */
const SCREENS = new Map<string, LazyScreen>([
  ["", { loaded: HomeScreen, load: async () => HomeScreen }],
  ["result", lazy(async () => (await import("./screens/play/result-screen.tsx")).ResultScreen)],
  ["scores", lazy(async () => (await import("./screens/scores/scores-screen.tsx")).ScoresScreen)],
  ["replay", lazy(async () => (await import("./screens/replay/replay-screen.tsx")).ReplayScreen)],
  ["challenge", lazy(async () => (await import("./screens/challenge/challenge-screen.tsx")).ChallengeScreen)],
  [
    "collection",
    lazy(async () => (await import("./screens/collection/collection-screen.tsx")).CollectionScreen),
  ],
  ["help", lazy(async () => (await import("./screens/help/help-screen.tsx")).HelpScreen)],
  ["settings", lazy(async () => (await import("./screens/settings/settings-screen.tsx")).SettingsScreen)],
]);

function UnknownScreen({ route }: { route: Route }): VNode {
  return (
    <Problem
      title="app.badLink"
      cause={message("error.unknownScreen", { path: quote(route.path.join("/")) })}
    />
  );
}

/** One of a game's own screens. It does not wait for the games that are listed after its own. */
async function loadGameScreen(app: App, path: string): Promise<ScreenComponent> {
  let isGameMissing = false;
  for (const entry of app.games) {
    const game = await entry.load().catch(() => undefined);
    isGameMissing ||= !game;
    const GameScreen = await new Map(Object.entries(game?.screens?.routes ?? {})).get(path)?.();
    if (game && GameScreen) return ({ route }) => <GameScreen game={game} query={route.query} />;
  }
  if (isGameMissing) throw new BadInput("error.notLoaded");
  return UnknownScreen;
}

function screenAt(app: App, parts: readonly string[]): LazyScreen {
  const path = parts.join("/");
  if (parts.length === 2 && parts[1] === "play") return PLAY;
  if (app.games.some(({ id }) => id === path)) return SETUP;
  const screen = SCREENS.get(path) ?? lazy(() => loadGameScreen(app, path));
  SCREENS.set(path, screen);
  return screen;
}

function CurrentScreen({ route }: { route: Route }): VNode {
  const app = useApp();
  const screen = screenAt(app, route.path);
  // Decided once for a visit, or a screen that had to wait would be mounted again.
  const Loaded = useMemo(() => screen.loaded, []);
  const swipeSurface = useEarlyInput(route.payload?.type === "start" || route.payload?.type === "play");
  if (Loaded) return <Loaded route={route} />;
  return (
    <WithCode load={screen.load} meanwhile={swipeSurface}>
      {(Found) => <Found route={route} />}
    </WithCode>
  );
}

/** Fetches every screen's code, so that none has to wait for it. A failure is reported by the screen, once it is wanted. */
export async function preloadScreens(app: App): Promise<void> {
  await PLAY.load().catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, PRELOAD_DELAY_MS));
  const games = await loadAvailableGames(app);
  const paths = [...SCREENS.keys(), ...games.flatMap(({ screens }) => Object.keys(screens?.routes ?? {}))];
  const loads = [
    SETUP.load,
    ...games.map(({ screens }) => screens?.setup),
    ...paths.map((path) => screenAt(app, [path]).load),
    ...games.flatMap(({ help, screens }) => [help, screens?.settingsMerger]),
  ];
  // One at a time, so that a screen which the player opens meanwhile does not queue behind them all.
  for (const load of loads) await load?.().catch(() => {});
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
