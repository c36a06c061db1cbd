import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import type { Setting } from "../../kit/setting.ts";
import { useSetting, useWords } from "../hooks.ts";

interface Props {
  readonly label: Text;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: Props): VNode {
  const { t } = useWords();
  return (
    <label class="toggle">
      {t(label)}
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function SettingToggle({ label, setting }: { label: Text; setting: Setting<boolean> }): VNode {
  const [checked, set] = useSetting(setting);
  return <Toggle label={label} checked={checked} onChange={set} />;
}
