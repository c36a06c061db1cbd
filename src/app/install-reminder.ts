import * as v from "valibot";
import { type Settings, setting } from "../game/settings.ts";
import { askToPersist } from "../platform/device.ts";

/** Home says once that installing keeps a player's data safe. */
export const INSTALL_REMINDER = setting("installReminder", v.picklist(["early", "due", "given"]), "early");

/** Call it when the player has something to lose: a listed score, a star or an imported backup. */
export function protectData(settings: Settings): void {
  askToPersist();
  if (settings.get(INSTALL_REMINDER) === "early") settings.set(INSTALL_REMINDER, "due");
}
