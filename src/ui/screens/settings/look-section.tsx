import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { THEME, THEME_NAMES } from "../../../app/preferences.ts";
import type { Illustration } from "../../../game/view.ts";
import { THEMES } from "../../../render/theme.ts";
import { Choices } from "../../components/choices.tsx";
import { Picture } from "../../components/picture.tsx";
import { Section } from "../../components/screen.tsx";

export function LookSection({ sample }: { sample: Illustration }): VNode {
  const { t } = useTranslator();
  const [theme, setTheme] = useSetting(THEME);
  const choices = THEME_NAMES.map((value) => ({
    value,
    label: (
      <>
        <span class="swatch">
          {(value === "system" ? (["light", "dark"] as const) : [value]).map((name) => (
            <Picture key={name} picture={sample} look={{ theme: THEMES[name], pictures: {} }} />
          ))}
        </span>
        {t(`settings.${value}`)}
      </>
    ),
  }));
  return (
    <Section title={t("settings.look")}>
      <Choices
        legend={t("settings.theme")}
        class="tiles"
        choices={choices}
        value={theme}
        onChange={setTheme}
      />
    </Section>
  );
}
