import { createAudio } from "../audio/player.ts";
import { listen, onReturn } from "../platform/listen.ts";
import { watchUpdates } from "../platform/updates.ts";
import type { App } from "./app.ts";
import { afterFirstGame } from "./games.ts";
import { watchPictures } from "./pictures.ts";
import { SOUND } from "./preferences.ts";

/** The first gesture must find the audio waiting to be unlocked. The sounds themselves can come later. */
async function startSound(app: App): Promise<void> {
  const withAudio = createAudio(() => app.settings.get(SOUND));
  await afterFirstGame(app.games);
  const loaded = await import("./sound.ts").catch(() => undefined);
  loaded?.connectSound(app, withAudio);
}

async function startGamepads(app: App): Promise<void> {
  const loaded = await import("./gamepads.ts").catch(() => undefined);
  loaded?.connectGamepads(app);
}

async function startCollection(app: App): Promise<void> {
  await afterFirstGame(app.games);
  const loaded = await import("./collection.ts").catch(() => undefined);
  await loaded?.watchCollection(app);
}

/** Storing the app fetches all of it, which would hold up a first run. */
async function startUpdates({ games, toast, update }: App): Promise<void> {
  await afterFirstGame(games);
  await watchUpdates({
    readyOffline() {
      toast.value = "notice.readyOffline";
    },
    updateReady(accept) {
      update.value = accept;
    },
  });
}

/** Starts all that goes on whatever the screen. */
export async function startServices(app: App): Promise<void> {
  const { connection, look, firstFrame } = app;
  // A tab that opens in the background is returned to before its first frame.
  onReturn(connection.refresh);
  listen(window, {
    pagehide: ({ persisted }) => persisted && connection.suspend(),
    pageshow: connection.resume,
  });
  await firstFrame;
  void startSound(app);
  void startCollection(app);
  void startUpdates(app);
  void startGamepads(app);
  watchPictures(connection, look);
}
