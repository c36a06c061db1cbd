import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { LANGUAGE, LANGUAGES } from "../../../app/language.ts";
import { MUSIC, SMOOTH, SOUND, VIBRATION } from "../../../app/preferences.ts";
import { canVibrate } from "../../../audio/player.ts";
import { hasTouchScreen } from "../../../platform/device.ts";
import { Choices } from "../../components/choices.tsx";
import { NameField } from "../../components/name-field.tsx";
import { Section } from "../../components/screen.tsx";
import { SettingToggle } from "../../components/toggle.tsx";

const LANGUAGE_CHOICES = Object.entries(LANGUAGES).map(([value, { name }]) => ({
  value,
  label: <span lang={value}>{name}</span>,
}));

export function GeneralSection(): VNode {
  const { t } = useTranslator();
  const [language, setLanguage] = useSetting(LANGUAGE);
  return (
    <Section title={t("settings.general")}>
      <div>
        <SettingToggle label="app.sound" setting={SOUND} />
        <SettingToggle label="settings.music" setting={MUSIC} />
        {canVibrate && hasTouchScreen() && <SettingToggle label="settings.vibration" setting={VIBRATION} />}
        <SettingToggle label="settings.smooth" setting={SMOOTH} />
        <small>{t("settings.smoothWhy")}</small>
      </div>
      <NameField label="settings.playerName" />
      <Choices
        legend={t("settings.language")}
        class="segments languages"
        choices={LANGUAGE_CHOICES}
        value={language}
        onChange={setLanguage}
      />
    </Section>
  );
}
