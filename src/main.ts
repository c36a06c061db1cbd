import { h, render } from "preact";
import { games } from "./games/index.ts";
import { tapWithSecondFinger } from "./input/second-finger.ts";
import { guardTaps } from "./input/tap-guard.ts";
import { watchInstallOffer } from "./platform/install.ts";
import { surviveTranslation } from "./platform/translation.ts";
import { connect } from "./storage/connection.ts";
import { createRuns } from "./storage/runs.ts";
import { loadSettings } from "./storage/settings.ts";
import { createApp } from "./ui/app.ts";
import { createFirstScreen } from "./ui/first-screen.ts";
import { MigrationScreen } from "./ui/migration-screen.tsx";
import { createRouter } from "./ui/router.ts";
import { Shell } from "./ui/shell.tsx";

async function main(root: Element): Promise<void> {
  const installOffer = watchInstallOffer();
  const connection = connect();
  const stopShowingMigration = connection.migration.subscribe(() =>
    render(h(MigrationScreen, { done: connection.migration.get() }), root),
  );
  const runs = createRuns(connection);
  const reading = Promise.all([loadSettings(connection), runs.waiting()]);
  const router = createRouter();
  const [settings, waiting] = await reading;
  stopShowingMigration();
  const app = createApp({
    games,
    connection,
    runs,
    router,
    settings,
    installOffer,
    firstScreen: createFirstScreen(waiting),
    loadLater: () => import("./ui/later.ts"),
  });
  const arcade = Object.freeze({ snapshot: () => app.stage.get()?.snapshot() ?? null });
  Object.defineProperty(window, "arcade", { value: arcade });
  guardTaps(root);
  tapWithSecondFinger(root);
  surviveTranslation(root);
  render(h(Shell, { app }), root);

  // The rest is fetched now and not when it is wanted, because once any tab accepts an update this
  // version's files are gone. A failure is reported by the screen that needs the part.
  await app.firstScreen.shown;
  await Promise.allSettled([
    app.loadLater().then(({ startServices }) => startServices(app)),
    ...games.map((entry) => entry.load().then((game) => Promise.all([game.help(), game.screens?.()]))),
  ]);
}

void main(document.querySelector("#app") ?? document.body);
