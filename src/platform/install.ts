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
