import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { LANGUAGE, LANGUAGES } from "../../../app/language.ts";
import { MUSIC, SMOOTH, SOUND, VIBRATION } from "../../../app/preferences.ts";
import { canVibrate } from "../../../audio/player.ts";
import { hasTouchScreen } from "../../../platform/device.ts";
import { MAX_NAME_LENGTH } from "../../../storage/records.ts";
import { NAME } from "../../../storage/settings.ts";
import { Choices } from "../../components/choices.tsx";
import { Section } from "../../components/screen.tsx";
import { SettingToggle } from "../../components/toggle.tsx";

const LANGUAGE_CHOICES = Object.entries(LANGUAGES).map(([value, { name }]) => ({
  value,
  label: <span lang={value}>{name}</span>,
}));

function NameField(): VNode {
  const { t } = useTranslator();
  const [name, setName] = useSetting(NAME);
  const [refused, setRefused] = useState<string>();
  /** The name before this edit. Each key is saved, so a name that grows too long must bring this one back. */
  const before = useRef(name);
  function type(typed: string): void {
    const fits = v.is(NAME.schema, typed);
    setRefused(fits ? undefined : typed);
    setName(fits ? typed : before.current);
  }
  const settle = (): void => {
    before.current = name;
  };
  return (
    <>
      <label class="text-field">
        {t("settings.playerName")}
        <input
          type="text"
          autocomplete="off"
          value={refused ?? name}
          aria-invalid={refused !== undefined}
          onFocus={settle}
          onChange={settle}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {refused !== undefined && (
        <p class="notice" role="alert">
          {t("settings.nameTooLong", { max: MAX_NAME_LENGTH })}
        </p>
      )}
    </>
  );
}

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
      <NameField />
      <Choices
        legend={t("settings.language")}
        choices={LANGUAGE_CHOICES}
        value={language}
        onChange={setLanguage}
      />
    </Section>
  );
}
