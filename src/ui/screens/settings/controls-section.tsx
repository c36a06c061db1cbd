import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { DPAD, SPLITS, SWIPE_REACH } from "../../../app/preferences.ts";
import { Choices } from "../../components/choices.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { Section } from "../../components/screen.tsx";
import { SettingToggle } from "../../components/toggle.tsx";
import { KeyField } from "./key-field.tsx";

export function ControlsSection(): VNode {
  const { t, direction } = useTranslator();
  const [dpad, setDpad] = useSetting(DPAD);
  const [reach, setReach] = useSetting(SWIPE_REACH);
  const sides = [
    { value: "left", label: t("app.left") },
    { value: "centre", label: t("settings.centre") },
    { value: "right", label: t("app.right") },
  ] as const;
  const places = [
    { value: "auto", label: t("settings.auto") },
    // Left stays on the left in any language.
    ...(direction === "rtl" ? sides.toReversed() : sides),
    { value: "hidden", label: t("settings.hidden") },
  ] as const;
  const reaches = [
    { value: 32, label: t("settings.low") },
    { value: 20, label: t("settings.normal") },
    { value: 12, label: t("settings.high") },
  ] as const;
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
