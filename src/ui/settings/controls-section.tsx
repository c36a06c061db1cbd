import type { VNode } from "preact";
import { Choices } from "../components/choices.tsx";
import { Section } from "../components/section.tsx";
import { useSetting, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { DPAD, SWIPE_REACH } from "../preferences.ts";
import { KeyField } from "./key-field.tsx";
import { messages } from "./messages.ts";

export function ControlsSection(): VNode {
  const { t } = useWords();
  const [dpad, setDpad] = useSetting(DPAD);
  const [reach, setReach] = useSetting(SWIPE_REACH);
  const places = [
    { value: "auto", label: t(messages.auto) },
    { value: "left", label: t(shell.left) },
    { value: "centre", label: t(messages.centre) },
    { value: "right", label: t(shell.right) },
    { value: "hidden", label: t(messages.hidden) },
  ] as const;
  const reaches = [
    { value: 32, label: t(messages.low) },
    { value: 20, label: t(messages.normal) },
    { value: 12, label: t(messages.high) },
  ] as const;
  return (
    <Section title={t(messages.controls)}>
      <Choices legend={t(messages.dpad)} choices={places} value={dpad} onChange={setDpad} />
      {dpad === "auto" && <small>{t(messages.autoWhy)}</small>}
      <Choices legend={t(messages.sensitivity)} choices={reaches} value={reach} onChange={setReach} />
      <KeyField />
    </Section>
  );
}
