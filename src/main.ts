import { h, render } from "preact";
import { createApp } from "./app/app.ts";
import { LANGUAGE, loadTranslator } from "./app/language.ts";
import { startServices } from "./app/services.ts";
import { games } from "./games/index.ts";
import { tapWithSecondFinger } from "./input/second-finger.ts";
import { guardTaps } from "./input/tap-guard.ts";
import type { Teardown } from "./platform/listen.ts";
import { surviveTranslation } from "./platform/translation.ts";
import { snapshotOf } from "./session/inspect.ts";
import { type Connection, connect } from "./storage/connection.ts";
import { BusyScreen } from "./ui/components/progress.tsx";
import { preloadScreens, Shell } from "./ui/routes.tsx";

/** A large migration keeps the settings out of reach for some seconds, so it is shown in the browser's language. */
function showMigration(connection: Connection, root: Element): Teardown {
  let over = false;
  const stop = connection.migration.subscribe(async (done) => {
    const translator = done !== null && (await loadTranslator(LANGUAGE.initial).catch(() => undefined));
    if (translator && !over) render(h(BusyScreen, { label: translator.t("app.migrating"), done }), root);
  });
  return () => {
    over = true;
    stop();
  };
}

/** With no language file there are no messages, so the page brings this one itself. */
function showNotLoaded(error: unknown): undefined {
  document.querySelector("#not-loaded")?.removeAttribute("hidden");
  console.error(error);
}

async function main(root: Element): Promise<void> {
  const connection = connect();
  const stopShowingMigration = showMigration(connection, root);
  const app = await createApp(games, connection).catch(showNotLoaded);
  stopShowingMigration();
  if (!app) return;

  const snapshot = (): unknown => app.session.value && snapshotOf(app.session.value);
  Object.defineProperty(window, "arcade", { value: Object.freeze({ snapshot }) });
  guardTaps(root);
  tapWithSecondFinger(root);
  surviveTranslation(root);
  render(h(Shell, { app }), root);
  await startServices(app);
  await preloadScreens(app);
}

void main(document.querySelector("#app") ?? document.body);
