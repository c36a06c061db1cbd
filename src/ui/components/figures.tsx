import type { VNode } from "preact";

export type Shown = readonly [label: string, value: string];

export function Figures({ figures }: { figures: readonly Shown[] }): VNode {
  // The row's length in digits, for a layout that must fit it on one line. Labels are set smaller.
  const digits = figures.reduce((sum, [label, value]) => sum + Math.max(label.length * 0.7, value.length), 0);
  return (
    <dl class="figures" style={{ "--digits": digits }}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
