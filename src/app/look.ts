import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Settings } from "../game/settings.ts";
import { listen } from "../platform/listen.ts";
import { watchMedia } from "../platform/media.ts";
import type { Look, Outfit } from "../render/surface.ts";
import { THEMES, type ThemeName } from "../render/theme.ts";
import type { Connection } from "../storage/connection.ts";
import { type PictureRecord, readPictures } from "../storage/pictures.ts";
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

/** Most players have no picture of their own, and so never need this code. */
async function imageOf({ bytes, type }: PictureRecord): Promise<HTMLImageElement | undefined> {
  const pictures = await import("../render/pictures.ts").catch(() => undefined);
  return pictures?.loadImage(new Blob([bytes], { type }));
}

/** Keeps the player's stored pictures in the look. */
export function watchPictures(connection: Connection, look: Signal<Look>): void {
  let shown = "";

  async function load(): Promise<void> {
    const records = await readPictures(connection);
    const version = records?.map(({ slot, changedAt }) => slot + changedAt).join();
    if (!records || version === undefined || version === shown) return;
    shown = version;
    const loaded = await Promise.all(
      records.map(async (record) => [record.slot, await imageOf(record)] as const),
    );
    if (version !== shown) return;
    for (const old of Object.values(look.peek().pictures)) if (old) URL.revokeObjectURL(old.src);
    look.value = { ...look.peek(), pictures: Object.fromEntries(loaded) };
  }

  connection.changes.subscribe(() => void load());
}
