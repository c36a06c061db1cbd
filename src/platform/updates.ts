import { messageSW, Workbox } from "workbox-window";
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
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let accepted = false;
  let registration: ServiceWorkerRegistration | undefined;

  function accept(): void {
    accepted = true;
    if (registration?.waiting) void messageSW(registration.waiting, { type: "SKIP_WAITING" });
    else location.reload();
  }

  // Workbox stops reporting after the first version that a check of ours finds, so we follow each one.
  function follow(worker: ServiceWorker | null): void {
    const report = (): unknown =>
      worker?.state === "installed" && registration?.active && updateReady(accept);
    worker?.addEventListener("statechange", report);
    report();
  }

  async function register(): Promise<void> {
    const made = await new Workbox("sw.js").register();
    if (!made || made === registration) return;
    registration = made;
    follow(made.waiting);
    follow(made.installing);
    made.addEventListener("updatefound", () => follow(made.installing));
  }

  /** A first download that fails leaves no registration to update. Being offline is no fault. */
  async function look(): Promise<void> {
    await (registration?.active ? registration.update() : register()).catch(() => {});
  }

  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) updateReady(accept);
    else readyOffline();
    controlled = true;
  });
  onReturn(look);
  await look();
}
