import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { DPAD, SPLITS, SWIPE_REACH } from "../../../app/preferences.ts";
import { Choices } from "../../components/choices.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { Section } from "../../components/screen.tsx";
import { SettingToggle } from "../../components/toggle.tsx";
import { KeyField } from "./key-field.tsx";
import { DPAD_LABELS, REACH_LABELS } from "./labels.ts";

const SIDES = ["left", "centre", "right"] as const;

export function ControlsSection(): VNode {
  const { t, direction } = useTranslator();
  const [dpad, setDpad] = useSetting(DPAD);
  const [reach, setReach] = useSetting(SWIPE_REACH);
  // Left stays on the left in any language.
  const sides = direction === "rtl" ? SIDES.toReversed() : SIDES;
  const places = (["auto", ...sides, "hidden"] as const).map((value) => ({
    value,
    label: t(DPAD_LABELS[value]),
  }));
  const reaches = ([32, 20, 12] as const).map((value) => ({ value, label: t(REACH_LABELS[value]) }));
  return (
    <Section title={t("settings.controls")}>
      <Choices legend={t("settings.dpad")} choices={places} value={dpad} onChange={setDpad} />
      {dpad === "auto" && <small>{t("settings.autoWhy")}</small>}
      <Disclosure title={t("app.more")} value={t("settings.moreControls")}>
        <Choices legend={t("settings.sensitivity")} choices={reaches} value={reach} onChange={setReach} />
        <KeyField />
        <SettingToggle label="settings.splits" setting={SPLITS} />
      </Disclosure>
    </Section>
  );
}
