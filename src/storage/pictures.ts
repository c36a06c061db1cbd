import * as v from "valibot";
import { PICTURE_SLOTS, type PictureSlot } from "../render/surface.ts";
import type { Connection, StorageProblem } from "./connection.ts";
import { timeSchema, validRecords } from "./records.ts";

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
    validRecords(pictureSchema, await transaction.objectStore("pictures").getAll()),
  );
}

/** Stores a picture, or with `null` goes back to the built-in one. */
export async function writePicture(
  connection: Connection,
  slot: PictureSlot,
  picture: Blob | null,
): Promise<StorageProblem | null> {
  const record = picture && {
    slot,
    type: picture.type,
    bytes: await picture.arrayBuffer(),
    changedAt: Date.now(),
  };
  const problem = await connection.writeOnce((transaction) =>
    record
      ? transaction.objectStore("pictures").put(record)
      : transaction.objectStore("pictures").delete(slot),
  );
  connection.refresh();
  return problem;
}
