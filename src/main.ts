import { h, render } from "preact";
import { games } from "./games/index.ts";
import { watchInstallOffer } from "./platform/install.ts";
import { connect } from "./storage/connection.ts";
import { loadSettings } from "./storage/settings.ts";
import { createApp } from "./ui/app.ts";
import { Shell } from "./ui/shell.tsx";
import "./ui/styles/index.css";

async function main(root: Element): Promise<void> {
  const installOffer = watchInstallOffer();
  const connection = connect();
  const settings = await loadSettings(connection);
  const app = createApp({
    games,
    connection,
    settings,
    installOffer,
    loadLater: () => import("./ui/later.ts"),
  });
  const arcade = Object.freeze({ snapshot: () => app.stage.get()?.snapshot() ?? null });
  Object.defineProperty(window, "arcade", { value: arcade });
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
