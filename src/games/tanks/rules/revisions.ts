import type { Revision } from "../../../engine/rules.ts";
import { revisionOf } from "../../../engine/rules.ts";
import { configSchema, type TanksConfig } from "./config.ts";
import { CAMPAIGN } from "./waves/campaign.ts";
import type { Squad } from "./waves/formations.ts";

/** All that one revision of Waves does differently from another. */
interface Tables {
  /** The designed waves. */
  readonly campaign: readonly (readonly Squad[])[];
}

export const REVISIONS: readonly (Revision<TanksConfig> & { readonly tables: Tables })[] = [
  { config: configSchema, tables: { campaign: CAMPAIGN } },
];

/** A state names its revision and does not hold its tables, which every keyframe would then copy. */
export function tablesOf({ revision }: { readonly revision: number }): Tables {
  return revisionOf(REVISIONS, revision).tables;
}
