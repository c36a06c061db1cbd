import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { LANGUAGES, type Text } from "../../engine/text.ts";
import { canVibrate } from "../../platform/haptics.ts";
import { Choices } from "../components/choices.tsx";
import { Section } from "../components/section.tsx";
import { SettingToggle } from "../components/toggle.tsx";
import { useSetting, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { hasTouchScreen, LANGUAGE, NAME, SMOOTH, SOUND, SPLITS, VIBRATION } from "../preferences.ts";
import { messages } from "./messages.ts";

/** Each in its own words, so that it can be found from any other. */
const LANGUAGE_NAMES: Text = { en: "English", zh: "简体中文" };
const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({
  value,
  label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
}));

function NameField(): VNode {
  const { t } = useWords();
  const [name, setName] = useSetting(NAME);
  const [refused, setRefused] = useState<string>();
  function type(typed: string): void {
    const fits = v.is(NAME.schema, typed);
    setRefused(fits ? undefined : typed);
    if (fits) setName(typed);
  }
  return (
    <>
      <label class="text-field">
        {t(messages.playerName)}
        <input
          type="text"
          autocomplete="off"
          value={refused ?? name}
          aria-invalid={refused !== undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {refused !== undefined && (
        <p class="notice" role="alert">
          {t(messages.nameTooLong)}
        </p>
      )}
    </>
  );
}

export function GeneralSection(): VNode {
  const { t } = useWords();
  const [language, setLanguage] = useSetting(LANGUAGE);
  return (
    <Section title={t(messages.general)}>
      <NameField />
      <Choices
        legend={t(messages.language)}
        choices={LANGUAGE_CHOICES}
        value={language}
        onChange={setLanguage}
      />
      <div>
        <SettingToggle label={shell.sound} setting={SOUND} />
        {canVibrate && hasTouchScreen && <SettingToggle label={messages.vibration} setting={VIBRATION} />}
        <SettingToggle label={messages.splits} setting={SPLITS} />
        <SettingToggle label={messages.smooth} setting={SMOOTH} />
        <small>{t(messages.smoothWhy)}</small>
      </div>
    </Section>
  );
}
