import type { Signal } from "@preact/signals";
import type { Look } from "../render/surface.ts";
import type { Connection } from "../storage/connection.ts";
import { type PictureRecord, readPictures } from "../storage/pictures.ts";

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
