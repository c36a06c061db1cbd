import { Workbox } from "workbox-window";
import { onReturn } from "../kit/listen.ts";

export interface UpdateListener {
  /** Called once, on the visit that first stores the app. */
  readyOffline(): void;
  /** A new version is stored. `accept` reloads this tab into it, and no other. */
  updateReady(accept: () => void): void;
}

/** Registers the service worker, and looks for a new version whenever the player returns. */
export async function watchUpdates({ readyOffline, updateReady }: UpdateListener): Promise<void> {
  // Plain HTTP has no service workers.
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let accepted = false;

  const registration = await workbox.register().catch(() => undefined);
  if (!registration) return;

  const accept = (): void => {
    accepted = true;
    if (registration.waiting) workbox.messageSkipWaiting();
    else location.reload();
  };
  // Workbox stops reporting after the first version that a check of ours finds, so we follow each one.
  const follow = (worker: ServiceWorker | null): void => {
    const report = (): unknown => worker?.state === "installed" && registration.active && updateReady(accept);
    worker?.addEventListener("statechange", report);
    report();
  };
  follow(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) updateReady(accept);
    else readyOffline();
    controlled = true;
  });
  // Being offline is no fault.
  onReturn(() => void workbox.update().catch(() => {}));
}
