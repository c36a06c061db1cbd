import * as v from "valibot";
import { PICTURE_SLOTS, type PictureSlot } from "../kit/view.ts";
import type { Connection, Trouble } from "./connection.ts";
import { timeSchema, whole } from "./records.ts";

/** Bytes and a type, because WebKit fails to store a `Blob`. */
export const pictureSchema = v.object({
  slot: v.picklist(PICTURE_SLOTS),
  type: v.picklist(["image/png", "image/jpeg"]),
  bytes: v.instance(ArrayBuffer),
  changedAt: timeSchema,
});
export type PictureRecord = v.InferOutput<typeof pictureSchema>;

export function readPictures(connection: Connection): Promise<PictureRecord[] | undefined> {
  return connection.read(async (transaction) =>
    whole(pictureSchema, await transaction.objectStore("pictures").getAll()),
  );
}

/** Stores a picture, or with `null` goes back to the built-in one. */
export async function writePicture(
  connection: Connection,
  slot: PictureSlot,
  picture: Blob | null,
): Promise<Trouble | null> {
  const record = picture && {
    slot,
    type: picture.type,
    bytes: await picture.arrayBuffer(),
    changedAt: Date.now(),
  };
  const trouble = await connection.writeOnce((transaction) =>
    record
      ? transaction.objectStore("pictures").put(record)
      : transaction.objectStore("pictures").delete(slot),
  );
  connection.refresh();
  return trouble;
}
