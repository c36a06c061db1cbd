import { type BadInput, fromNewerVersion } from "./bad-input.ts";
import type { Revision } from "./rules.ts";

export function unknownRevision(number: number): BadInput {
  return fromNewerVersion({ en: "run", zh: "对局" }, `rules ${number}`);
}

/** The schema and the tables that a run's revision number stands for. */
export function revisionOf<R extends Revision>(revisions: readonly R[], number: number): R {
  const revision = revisions[number - 1];
  if (!revision) throw unknownRevision(number);
  return revision;
}
