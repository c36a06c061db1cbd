import { signal } from "@preact/signals";
import { keyName } from "./keys.ts";

/** What each `KeyboardEvent.code` types. */
type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap?(): Promise<Layout> };
  }
}

const layout = signal<Layout>();

// Only Chromium tells, and not to a page in another's frame. Elsewhere the keys keep their QWERTY names.
navigator.keyboard?.getLayoutMap?.().then(
  (told) => {
    layout.value = told;
  },
  () => {},
);

/** A key's name on the player's keyboard, where W's place may be Z's. Digits are printed alike on all. */
export function printedName(key: string): string {
  const typed = key.startsWith("Digit") ? undefined : layout.value?.get(key);
  return keyName(typed ?? key);
}
