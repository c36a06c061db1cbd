import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly legend: string;
  /** Where the choices speak for themselves, only a screen reader needs the legend. */
  readonly hidesLegend?: boolean;
  /** A line about what is chosen. */
  readonly note?: ComponentChildren;
  readonly class?: string;
  readonly choices: readonly {
    readonly value: Value;
    readonly label: ComponentChildren;
    readonly disabled?: boolean;
  }[];
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

/** A group of radio buttons, each drawn as its label alone. */
export function Choices<Value>({
  legend,
  hidesLegend,
  note,
  class: name = "segments",
  choices,
  value,
  onChange,
}: Props<Value>): VNode {
  const group = useId();
  return (
    <fieldset>
      <legend class={hidesLegend ? "unseen" : ""}>{legend}</legend>
      <div class={name}>
        {choices.map((choice) => (
          <label key={choice.value} class="choice">
            <input
              type="radio"
              name={group}
              disabled={choice.disabled}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {note && <small class="choice-note">{note}</small>}
    </fieldset>
  );
}
