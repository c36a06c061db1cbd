import type { Sound } from "../kit/sound.ts";
import { RECIPES } from "./tones.ts";

export const canVibrate = "vibrate" in navigator;

export function vibrate(sound: Sound): void {
  const { buzz } = RECIPES[sound];
  if (canVibrate && buzz) navigator.vibrate([...buzz]);
}
