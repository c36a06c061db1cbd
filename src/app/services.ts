import { effect } from "@preact/signals";
import { createAudio, vibrate } from "../audio/player.ts";
import type { Sound } from "../game/feedback.ts";
import { listen, onReturn } from "../platform/listen.ts";
import { watchUpdates } from "../platform/updates.ts";
import type { Session, SessionEvent } from "../session/session.ts";
import type { App } from "./app.ts";
import { connectGamepads } from "./gamepads.ts";
import { watchPictures } from "./look.ts";
import { SOUND, VIBRATION } from "./preferences.ts";

/** Above this speed, a replay's sounds would run into each other. */
const FASTEST_WITH_SOUND = 2;

function soundsOf(session: Session, event: SessionEvent): Sound[] {
  if (event.type === "count" || event.type === "go" || event.type === "record") return [event.type];
  if (event.type !== "step" || session.speed() > FASTEST_WITH_SOUND) return [];
  return event.events.flatMap((happened) => session.game.feedback(happened, session.state()).sound ?? []);
}

function connectSound({ settings, session }: App): void {
  const play = createAudio(() => settings.get(SOUND));
  effect(() => {
    const shown = session.value;
    return shown?.subscribe((event) => {
      for (const sound of soundsOf(shown, event)) {
        play(sound);
        if (settings.get(VIBRATION)) vibrate(sound);
      }
    });
  });
}

/** Starts all that goes on whatever the screen. */
export function startServices(app: App): void {
  const { connection, look, toast, update } = app;
  onReturn(connection.refresh);
  listen(window, {
    pagehide: ({ persisted }) => persisted && connection.suspend(),
    pageshow: connection.resume,
  });
  connectSound(app);
  connectGamepads(app);
  watchPictures(connection, look);
  void watchUpdates({
    readyOffline() {
      toast.value = "notice.readyOffline";
    },
    updateReady(accept) {
      update.value = accept;
    },
  });
}
