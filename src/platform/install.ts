import { type ReadonlySignal, signal } from "@preact/signals";
import { listen } from "./listen.ts";

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
    appinstalled: Event;
  }
}

/** The way to ask the browser to install the app, while it offers one. */
export function watchInstallOffer(): ReadonlySignal<(() => void) | null> {
  const offer = signal<(() => void) | null>(null);
  function withdraw(): void {
    offer.value = null;
  }
  listen(window, {
    beforeinstallprompt(event) {
      event.preventDefault();
      offer.value = () => {
        withdraw();
        // The browser may have withdrawn its offer already.
        event.prompt().catch(() => {});
      };
    },
    appinstalled: withdraw,
  });
  return offer;
}
