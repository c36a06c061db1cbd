import type { VNode } from "preact";
import type { Config } from "../../engine/rules.ts";
import type { Option } from "../../kit/game.ts";
import { Choices } from "../components/choices.tsx";
import { useWords } from "../hooks.ts";

interface Props {
  readonly option: Option;
  readonly config: Config;
  readonly onChange: (change: Config) => void;
}

export function OptionField({ option, config, onChange }: Props): VNode {
  const { t } = useWords();
  const { key, label } = option;
  if (option.kind === "choice") {
    const choices = option.choices.map(({ value, label }) => ({ value, label: t(label) }));
    return (
      <Choices
        legend={t(label)}
        choices={choices}
        value={config[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
    );
  }
  const value = Number(config[key]);
  return (
    <label class="slider">
      <span>{t(label)}</span>
      <b aria-hidden="true">{value}</b>
      <input
        type="range"
        min={option.min}
        max={option.max}
        value={value}
        onInput={(event) => onChange({ [key]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}
