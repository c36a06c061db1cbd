import { BadInput } from "../engine/bad-input.ts";
import type { Text } from "../engine/text.ts";
import type { Trouble } from "../storage/connection.ts";

const CAUSES: Readonly<Record<Trouble, Text>> = {
  unavailable: { en: "this browser’s storage is blocked or not answering", zh: "浏览器存储被禁用或没有响应" },
  full: { en: "this device’s storage is full", zh: "设备存储已满" },
  newer: { en: "your data is from a newer version; update first", zh: "数据来自更新的版本，请先更新" },
};

export function storageFault(trouble: Trouble): BadInput {
  return new BadInput(CAUSES[trouble]);
}

/** Throws the cause if a write that the player asked for did not happen. */
export async function stored(write: Promise<Trouble | null>): Promise<undefined> {
  const trouble = await write;
  if (trouble) throw storageFault(trouble);
}
