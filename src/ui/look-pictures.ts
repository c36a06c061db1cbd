import { loadImage } from "../platform/load-image.ts";
import { readPictures } from "../storage/pictures.ts";
import type { App } from "./app.ts";

/** Keeps the player's stored pictures in the look. */
export function watchPictures({ connection, look }: App): void {
  let shown = "";

  async function load(): Promise<void> {
    const records = await readPictures(connection);
    const stamp = records?.map(({ slot, changedAt }) => slot + changedAt).join();
    if (!records || stamp === undefined || stamp === shown) return;
    shown = stamp;
    const loaded = await Promise.all(
      records.map(
        async ({ slot, bytes, type }) => [slot, await loadImage(new Blob([bytes], { type }))] as const,
      ),
    );
    if (stamp !== shown) return;
    for (const old of Object.values(look.get().pictures)) if (old) URL.revokeObjectURL(old.src);
    look.set({ ...look.get(), pictures: Object.fromEntries(loaded) });
  }

  connection.changes.subscribe(load);
  void load();
}
