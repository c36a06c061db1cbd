import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "./app.ts";
import { Later, WithGame } from "./components/loading.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { HomeScreen } from "./home/home-screen.tsx";
import { AppContext, useApp, useSignal, useWords } from "./hooks.ts";
import { messages } from "./messages.ts";
import { PlayScreen } from "./play/play-screen.tsx";
import { routeOf } from "./router.ts";
import { SetupScreen } from "./setup/setup-screen.tsx";

function CurrentScreen({ hash }: { hash: string }): VNode {
  const { games, firstScreen } = useApp();
  const { path, query } = routeOf(hash);
  const [first = "", second] = path;
  const entry = games.find(({ id }) => id === first);
  // Home says so itself, once its first card is there.
  useLayoutEffect(() => void (path.length > 0 && firstScreen.markShown()), []);
  if (path.length === 0) return <HomeScreen />;
  if (entry && path.length === 1) {
    return <WithGame entry={entry}>{(game) => <SetupScreen game={game} query={query} />}</WithGame>;
  }
  if (path.length === 2 && second === "play") return <PlayScreen slot={first} />;
  return <Later>{({ OtherScreen }) => <OtherScreen path={path.join("/")} query={query} />}</Later>;
}

function Screens(): VNode {
  const app = useApp();
  const hash = useSignal(app.router.hash);
  const { language, t } = useWords();
  useLayoutEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-CN" : language;
    document.title = t(messages.appName);
  }, [language]);
  return (
    <CrashGuard>
      <CurrentScreen key={hash} hash={hash} />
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
