import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import type { Setting } from "../../kit/setting.ts";
import { useSetting, useWords } from "../hooks.ts";

export function SettingToggle({ label, setting }: { label: Text; setting: Setting<boolean> }): VNode {
  const { t } = useWords();
  const [checked, set] = useSetting(setting);
  return (
    <label class="toggle">
      {t(label)}
      <input type="checkbox" checked={checked} onChange={(event) => set(event.currentTarget.checked)} />
    </label>
  );
}
