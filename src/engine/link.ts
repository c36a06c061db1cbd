import { BadInput, parse, quote, tooLarge } from "./bad-input.ts";
import { seedSchema } from "./random.ts";
import type { Config, Rules } from "./rules.ts";

export const LINK = { noun: { en: "link", zh: "链接" }, maxBytes: 256_000 } as const;

export function checkLinkSize(bytes: number): void {
  if (bytes > LINK.maxBytes) throw tooLarge(LINK.noun, `${LINK.maxBytes / 1000} kB`);
}

export interface SetupLink {
  readonly config: Config;
  readonly seed: number | undefined;
}

/** Reads the keys and values of a set-up link as people type them: in any letter case, and with × for x. */
export function readSetupLink(rules: Rules, entries: Iterable<readonly [string, string]>): SetupLink {
  const values = new Map<string, string | number>();
  for (const entry of entries) {
    const [key = "", text = ""] = entry.map((part) => part.trim().toLowerCase().replace("×", "x"));
    const value = /^\d{1,15}$/.test(text) ? Number(text) : text;
    if (values.has(key) && values.get(key) !== value) {
      throw new BadInput({ en: `${quote(key)} is given twice`, zh: `${quote(key)} 出现了两次` });
    }
    values.set(key, value);
  }
  const { seed, ...config } = Object.fromEntries(values);
  return {
    config: parse(rules.config, config, "config"),
    seed: seed === undefined ? undefined : parse(seedSchema, seed, "seed"),
  };
}
