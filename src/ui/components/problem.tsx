import type { ComponentChildren, VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import { useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { HOME } from "../router.ts";
import { Screen } from "./screen.tsx";

interface Props {
  readonly title: Text;
  readonly cause: Text;
  readonly onLeave?: () => void;
  /** What the player can do about it. By default, go home. */
  readonly children?: ComponentChildren;
}

export function Problem({ title, cause, onLeave, children }: Props): VNode {
  const { t } = useWords();
  return (
    <Screen title={t(messages.appName)} onBack={onLeave}>
      <section class="card problem" role="alert">
        <h2>{t(title)}</h2>
        <p>{t(cause)}</p>
        {children ?? (
          <a class="button primary" href={HOME}>
            {t(messages.home)}
          </a>
        )}
      </section>
    </Screen>
  );
}
