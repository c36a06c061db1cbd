import type { VNode } from "preact";
import { useTranslator } from "../../app/hooks.ts";

import "./meter.css";

export function Meter({
  label,
  value,
  most,
  class: name = "",
}: {
  label: string;
  value: number;
  most: number;
  class?: string;
}): VNode {
  const { t } = useTranslator();
  return (
    <p class={`meter ${name}`} style={{ "--filled": value / most }}>
      <span class="unseen">{label}</span> <i />
      <b translate={false}>{t("journey.outOf", { value, most })}</b>
    </p>
  );
}
