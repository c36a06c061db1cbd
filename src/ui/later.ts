import { createAudio } from "../platform/audio.ts";
import { vibrate } from "../platform/haptics.ts";
import { watchUpdates } from "../platform/updates.ts";
import type { App } from "./app.ts";
import { connectGamepads } from "./gamepads.ts";
import { watchPictures } from "./look-pictures.ts";
import { SOUND, VIBRATION } from "./preferences.ts";
import "./styles/later.css";

// The root of all that first play does not need.

export { Notices, StorageWarning } from "./components/notices.tsx";
export { HomeMore } from "./home/more.tsx";
export { OtherScreen } from "./other-screen.tsx";
export { Announcer } from "./play/announcer.tsx";
export { restoreRun } from "./play/restore.ts";
export { ResultLinks } from "./play/result-links.tsx";
export { Halves, SeatLabel } from "./play/seat-label.tsx";
export { SidePanel } from "./play/side-panel.tsx";
export { Splits } from "./play/splits.tsx";

export function startServices(app: App): void {
  const playSound = createAudio(() => app.settings.get(SOUND));
  app.cue.subscribe(() => {
    const cue = app.cue.get();
    if (!cue) return;
    playSound(cue.sound);
    if (app.settings.get(VIBRATION)) vibrate(cue.sound);
  });
  // index.html names no icon, since the browser would stop to draw it before the first screen.
  document.querySelector("link[rel=icon]")?.setAttribute("href", "icon.svg");
  watchPictures(app);
  connectGamepads(app);
  void watchUpdates({
    readyOffline: () => app.toast.set({ en: "Ready to play offline.", zh: "现在可以离线游玩了。" }),
    updateReady: app.update.set,
  });
}
