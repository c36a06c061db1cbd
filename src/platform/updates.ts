import type { Workbox } from "workbox-window";
import { onReturn } from "./listen.ts";

export interface UpdateListener {
  /** Called once, on the visit that first stores the app. */
  readyOffline(): void;
  /** A new version is stored. `accept` reloads this tab into it, and no other. */
  updateReady(accept: () => void): void;
}

/** The service worker looks in this cache for files that its own version lacks: see vite.config.ts. */
const PREVIOUS_VERSION_CACHE = "pocket-arcade-previous";

/** The new service worker deletes this version's files, which other tabs may still need. So they are copied first. */
async function keepThisVersion(): Promise<void> {
  await caches.delete(PREVIOUS_VERSION_CACHE);
  const previous = await caches.open(PREVIOUS_VERSION_CACHE);
  for (const name of (await caches.keys()).filter((other) => other.startsWith("workbox-precache"))) {
    const stored = await caches.open(name);
    for (const request of (await stored.keys()).filter(({ url }) =>
      url.startsWith(new URL("assets/", location.href).href),
    )) {
      const response = await stored.match(request);
      if (response) await previous.put(request, response);
    }
  }
}

/** Registers the service worker, and looks for a new version whenever the player returns. */
export async function watchUpdates({ readyOffline, updateReady }: UpdateListener): Promise<void> {
  // Plain HTTP has no service workers.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let accepted = false;
  let copied: Promise<void> | undefined;
  let workbox: Workbox | undefined;
  let registration: ServiceWorkerRegistration | undefined;

  async function accept(): Promise<void> {
    if (!registration?.waiting) return location.reload();
    accepted = true;
    // A full disk must not hold the update back.
    copied ??= keepThisVersion().catch(() => {});
    await copied;
    workbox?.messageSkipWaiting();
  }

  // Workbox stops reporting after the first version that a check of ours finds, so we follow each one.
  function follow(worker: ServiceWorker | null): void {
    const report = (): unknown =>
      worker?.state === "installed" && registration?.active && updateReady(accept);
    worker?.addEventListener("statechange", report);
    report();
  }

  async function register(): Promise<void> {
    const fresh = new (await import("workbox-window")).Workbox("sw.js");
    const made = await fresh.register();
    if (!made || made === registration) return;
    [workbox, registration] = [fresh, made];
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
