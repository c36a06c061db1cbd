import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../app/hooks.ts";
import { KEYS } from "../../app/preferences.ts";
import { steeringKeys } from "../../input/keys.ts";
import { printedName } from "../../input/layout.ts";
import { Keycap } from "./keycap.tsx";
import "./key-list.css";

/** One of the four sets of steering keys. */
export function KeySet({ set }: { set: number }): VNode {
  const [keys] = useSetting(KEYS);
  return (
    <span class="key-set">
      {steeringKeys(keys)[set]?.map((key) => (
        <Keycap key={key} name={printedName(key)} />
      ))}
    </span>
  );
}

export function PadName({ index }: { index: number }): VNode {
  return <span>{useTranslator().t("seats.pad", { number: index + 1 })}</span>;
}
