import type { VNode } from "preact";
import type { LabelledValue } from "../../app/format.ts";
import { useTranslator } from "../../app/hooks.ts";
import "./figures.css";

export function Figures({
  figures,
  class: name = "",
  hasHeadline,
}: {
  figures: readonly LabelledValue[];
  class?: string;
  /** Whether the first figure is so large that only a screen reader needs its label. */
  hasHeadline?: boolean;
}): VNode {
  const { direction } = useTranslator();
  // For a layout that must fit them on one line.
  const digits = figures.reduce((sum, [, value]) => sum + value.length, 0);
  return (
    <dl class={`figures ${name}`} dir={direction} style={{ "--digits": digits }}>
      {figures.map(([label, value], index) => (
        <div key={index}>
          <dt class={hasHeadline && index === 0 ? "unseen" : ""}>{label}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
