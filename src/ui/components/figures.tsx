import type { VNode } from "preact";

export type Shown = readonly [label: string, value: string];

export function Figures({ figures }: { figures: readonly Shown[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
