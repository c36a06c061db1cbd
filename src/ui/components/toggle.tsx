import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../app/hooks.ts";
import type { Message } from "../../engine/message.ts";
import type { Setting } from "../../game/settings.ts";
import "./toggle.css";

export function SettingToggle({ label, setting }: { label: Message; setting: Setting<boolean> }): VNode {
  const { t } = useTranslator();
  const [checked, set] = useSetting(setting);
  return (
    <label class="toggle">
      {t(label)}
      <input type="checkbox" checked={checked} onChange={(event) => set(event.currentTarget.checked)} />
    </label>
  );
}
