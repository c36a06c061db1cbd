import type { FunctionComponent } from "preact";
import { createAudio } from "../platform/audio.ts";
import { vibrate } from "../platform/haptics.ts";
import { watchUpdates } from "../platform/updates.ts";
import type { App } from "./app.ts";
import { connectGamepads } from "./gamepads.ts";
import { HelpScreen } from "./help/help-screen.tsx";
import { SOUND, VIBRATION } from "./preferences.ts";
import { ReplayScreen } from "./replay/replay-screen.tsx";
import { ScoresScreen } from "./scores/scores-screen.tsx";
import { SettingsScreen } from "./settings/settings-screen.tsx";
import "./styles/later.css";

// The root of all that first play does not need.

export { IosSteps } from "./home/ios-steps.tsx";
export { ResultLinks } from "./play/result-links.tsx";

export const screens = new Map<string, FunctionComponent<{ query: string }>>([
  ["scores", ScoresScreen],
  ["replay", ReplayScreen],
  ["help", HelpScreen],
  ["settings", SettingsScreen],
]);

export function startServices(app: App): void {
  const playSound = createAudio(() => app.settings.get(SOUND));
  app.cue.subscribe(() => {
    const cue = app.cue.get();
    if (!cue) return;
    playSound(cue.sound);
    if (app.settings.get(VIBRATION)) vibrate(cue.sound);
  });
  connectGamepads(app);
  void watchUpdates({
    readyOffline: () => app.toast.set({ en: "Ready to play offline.", zh: "现在可以离线游玩了。" }),
    updateReady: app.update.set,
  });
}
