import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Settings } from "../game/settings.ts";
import { listen } from "../platform/listen.ts";
import { watchMedia } from "../platform/media.ts";
import type { Look, Outfit } from "../render/surface.ts";
import { THEMES, type ThemeName } from "../render/theme.ts";
import { THEME, WORN_PREFIX, worn } from "./preferences.ts";
import type { Prize } from "./prizes.ts";

/** Settings load too late for the first paint, so the chosen theme's name is left here for index.html. */
const THEME_KEY = "pocket-arcade-theme";

function applyTheme(name: ThemeName, followsSystem: boolean): void {
  const root = document.documentElement;
  root.dataset.theme = name;
  const barColor = getComputedStyle(root).getPropertyValue("--sky");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", barColor);
  try {
    localStorage.setItem(THEME_KEY, followsSystem ? "" : name);
  } catch {
    // With storage blocked no theme is remembered, so there is none to paint early.
  }
}

/** What the player has put on. It is taken on trust until the prizes have been read, so that Home need not wait. */
function outfitOf(settings: Settings, prizes: readonly Prize[]): Outfit {
  const keys = settings.keys().filter((key) => key.startsWith(WORN_PREFIX));
  const slots = keys.map((key) => key.slice(WORN_PREFIX.length));
  const isLocked = (slot: string, id: string): boolean =>
    prizes.some(({ key, isEarned }) => key === `${slot}:${id}` && !isEarned);
  return Object.fromEntries(
    slots.map((slot) => [slot, settings.get(worn(slot))] as const).filter((item) => !isLocked(...item)),
  );
}

/** Follows the settings and the system, and themes the page to match. */
export function watchLook(settings: Settings, prizes: ReadonlySignal<readonly Prize[]>): Signal<Look> {
  const dark = watchMedia("(prefers-color-scheme: dark)");
  const reduced = watchMedia("(prefers-reduced-motion: reduce)");
  const look = signal<Look>({ theme: THEMES.light, pictures: {}, outfit: {}, reducedMotion: false });
  effect(() => {
    const chosen = settings.get(THEME);
    const name = chosen === "system" ? (dark.value ? "dark" : "light") : chosen;
    applyTheme(name, chosen === "system");
    look.value = { ...look.peek(), theme: THEMES[name], reducedMotion: reduced.value };
  });
  effect(() => {
    const outfit = outfitOf(settings, prizes.value);
    if (JSON.stringify(outfit) !== JSON.stringify(look.peek().outfit))
      look.value = { ...look.peek(), outfit };
  });
  // A canvas that was lost comes back blank, and a new look has every picture drawn again. It does not bubble.
  listen(
    window,
    {
      contextrestored() {
        look.value = { ...look.peek() };
      },
    },
    { capture: true },
  );
  return look;
}
