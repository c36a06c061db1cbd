import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { SIDE } from "../../rules/choices.ts";
import type { Grid } from "../../rules/grid.ts";

const SIDES = Array.from({ length: SIDE.max - SIDE.min + 1 }, (_, index) => SIDE.min + index);

export function SizeFields({
  grid: { width, height },
  onChange,
}: {
  grid: Grid;
  onChange: (grid: Grid) => void;
}): VNode {
  const { t } = useTranslator();
  const size = { width, height };
  return (
    <div class="row">
      {(["width", "height"] as const).map((side) => (
        <label key={side} class="text-field">
          {t(`editor.${side}`)}
          <select
            value={size[side]}
            onChange={(event) => onChange({ ...size, [side]: Number(event.currentTarget.value) })}
          >
            {SIDES.map((cells) => (
              <option key={cells}>{cells}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
