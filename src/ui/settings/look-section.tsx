import type { VNode } from "preact";
import { THEMES } from "../../kit/theme.ts";
import type { Illustration } from "../../kit/view.ts";
import { Choices } from "../components/choices.tsx";
import { Section } from "../components/section.tsx";
import { Still } from "../components/still.tsx";
import { useSetting, useWords } from "../hooks.ts";
import { THEME, THEME_NAMES } from "../preferences.ts";
import { messages } from "./messages.ts";

export function LookSection({ sample }: { sample: Illustration }): VNode {
  const { t } = useWords();
  const [theme, setTheme] = useSetting(THEME);
  const choices = THEME_NAMES.map((value) => ({
    value,
    label: (
      <>
        <span class="swatch">
          {(value === "system" ? (["light", "dark"] as const) : [value]).map((name) => (
            <Still key={name} picture={sample} look={{ theme: THEMES[name], pictures: {} }} />
          ))}
        </span>
        {t(messages[value])}
      </>
    ),
  }));
  return (
    <Section title={t(messages.look)}>
      <Choices legend={t(messages.theme)} class="tiles" choices={choices} value={theme} onChange={setTheme} />
    </Section>
  );
}
