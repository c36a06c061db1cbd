import { listen } from "../kit/listen.ts";
import type { Settings } from "../kit/setting.ts";
import { signal, type WritableSignal } from "../kit/signal.ts";
import { THEMES, type Theme } from "../kit/theme.ts";
import type { Look } from "../kit/view.ts";
import { THEME } from "./preferences.ts";

/** Settings load too late for the first paint, so the theme leaves its page colour here for index.html. */
const PAGE_COLOR_KEY = "pocket-arcade-page";

function dressPage({ scheme, pieces, page }: Theme, followsSystem: boolean): void {
  const { style, dataset } = document.documentElement;
  for (const [name, color] of Object.entries(page)) style.setProperty(`--${name}`, color);
  style.colorScheme = scheme;
  dataset.pieces = pieces;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", page.page);
  try {
    localStorage.setItem(PAGE_COLOR_KEY, followsSystem ? "" : page.page);
  } catch {
    // With storage blocked no theme is remembered, so there is none to paint early.
  }
}

/** Follows the settings and the system, and dresses the page to match. */
export function watchLook(settings: Settings): WritableSignal<Look> {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const look = signal<Look>({ theme: THEMES.light, pictures: {}, calm: false });

  function restyle(): void {
    const name = settings.get(THEME);
    const theme = THEMES[name === "system" ? (dark.matches ? "dark" : "light") : name];
    dressPage(theme, name === "system");
    const now = look.get();
    if (theme !== now.theme || calm.matches !== now.calm) look.set({ ...now, theme, calm: calm.matches });
  }

  // A canvas that was lost comes back blank, and a new look has every picture drawn again. It does not bubble.
  listen(window, { contextrestored: () => look.set({ ...look.get() }) }, { capture: true });
  dark.onchange = restyle;
  calm.onchange = restyle;
  settings.subscribe(restyle);
  restyle();
  return look;
}
