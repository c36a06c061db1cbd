import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { LANGUAGES } from "../../engine/text.ts";
import { canVibrate } from "../../platform/haptics.ts";
import { Choices } from "../components/choices.tsx";
import { Section } from "../components/section.tsx";
import { SettingToggle } from "../components/toggle.tsx";
import { useSetting, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { hasTouchScreen, LANGUAGE, NAME, SMOOTH, SOUND, SPLITS, VIBRATION } from "../preferences.ts";
import { LANGUAGE_NAMES, messages } from "./messages.ts";

const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({
  value,
  label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
}));

function NameField(): VNode {
  const { t } = useWords();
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
        {t(messages.playerName)}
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
