import { listen } from "../kit/listen.ts";
import { type Signal, signal } from "../kit/signal.ts";

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
    appinstalled: Event;
  }
}

/** The way to ask the browser to install the app, while it offers one. */
export function watchInstallOffer(): Signal<(() => void) | null> {
  const offer = signal<(() => void) | null>(null);
  listen(window, {
    beforeinstallprompt(event) {
      event.preventDefault();
      offer.set(() => {
        offer.set(null);
        // The browser may have withdrawn its offer.
        event.prompt().catch(() => {});
      });
    },
    appinstalled: () => offer.set(null),
  });
  return offer;
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}
