import { BadInput } from "../engine/bad-input.ts";
import type { StorageProblem } from "../storage/connection.ts";

export function storageError(problem: StorageProblem): BadInput {
  return new BadInput(`error.storage.${problem}`);
}

/** Throws the cause if a write that the player asked for did not happen. */
export async function stored(write: Promise<StorageProblem | null>): Promise<undefined> {
  const problem = await write;
  if (problem) throw storageError(problem);
}
