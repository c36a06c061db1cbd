import * as v from "valibot";
import { type Settings, setting } from "../game/settings.ts";
import { askToPersist } from "../platform/device.ts";

/** Home says once that installing keeps a player's data safe. */
export const INSTALL_REMINDER = setting("installReminder", v.picklist(["early", "due", "given"]), "early");

/** Call it when a run leaves the player with something to lose. */
export function protectData(settings: Settings): void {
  askToPersist();
  if (settings.get(INSTALL_REMINDER) === "early") settings.set(INSTALL_REMINDER, "due");
}
