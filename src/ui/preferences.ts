import * as v from "valibot";
import { LANGUAGES, type Language } from "../engine/text.ts";
import { CONTROLS, DEFAULT_KEYS, type KeyMap } from "../input/keys.ts";
import { type Setting, setting } from "../kit/setting.ts";
import { THEMES, type ThemeName } from "../kit/theme.ts";
import { nameSchema } from "../storage/records.ts";

export const hasTouchScreen = navigator.maxTouchPoints > 0 && matchMedia("(pointer: coarse)").matches;

function browserLanguage(): Language {
  const known = navigator.languages.map((tag) =>
    LANGUAGES.find((language) => tag.split("-")[0] === language),
  );
  return known.find(Boolean) ?? "en";
}

const keysSchema = v.custom<KeyMap>((keys) =>
  CONTROLS.every((control) => v.is(v.object({ [control]: v.string() }), keys)),
);

export const NAME = setting("name", nameSchema, "");
export const LANGUAGE = setting("language", v.picklist(LANGUAGES), browserLanguage());
export const THEME_NAMES = ["system", ...(Object.keys(THEMES) as ThemeName[])] as const;
export const THEME = setting("theme", v.picklist(THEME_NAMES), "system");
export const SOUND = setting("sound", v.boolean(), true);
export const VIBRATION = setting("vibration", v.boolean(), true);
export const SMOOTH = setting("smooth", v.boolean(), true);
export const SPLITS = setting("splits", v.boolean(), false);
export const DPAD = setting(
  "dpad",
  v.picklist(["auto", "left", "centre", "right", "hidden"]),
  hasTouchScreen ? "auto" : "hidden",
);
/** How far a finger moves before it is a swipe, in CSS pixels. */
export const SWIPE_REACH = setting("swipeReach", v.picklist([32, 20, 12]), 20);
export const KEYS = setting("keys", keysSchema, DEFAULT_KEYS);

/** Whether the player has steered this way before, and so needs no hint. */
export function hinted(steering: string): Setting<boolean> {
  return setting(`hinted:${steering}`, v.boolean(), false);
}

/** The list that the scores screen opens on. */
export const LAST_LIST = setting("lastList", v.string(), "");
