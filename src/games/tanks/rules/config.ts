import * as v from "valibot";
import { oneOf } from "../../../engine/schemas.ts";

export type TanksConfig = { readonly mode: "original" | "waves" };

export const configSchema: v.GenericSchema<unknown, TanksConfig> = v.strictObject({
  mode: v.optional(oneOf(["original", "waves"]), "original"),
});
