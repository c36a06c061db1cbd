import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../../app/hooks.ts";
import { HOME } from "../../app/router.ts";
import type { Message } from "../../engine/message.ts";
import { Screen } from "./screen.tsx";
import "./problem.css";

interface Props {
  readonly title: Message;
  readonly cause: Message;
  readonly onLeave?: () => void;
  /** What the player can do about it. By default, go home. */
  readonly children?: ComponentChildren;
}

export function Problem({ title, cause, onLeave, children }: Props): VNode {
  const { t } = useTranslator();
  return (
    <Screen title={t("app.appName")} onBack={onLeave}>
      <section class="card problem" role="alert">
        <h2>{t(title)}</h2>
        <p>{t(cause)}</p>
        {children ?? (
          <a class="button primary" href={HOME}>
            {t("app.home")}
          </a>
        )}
      </section>
    </Screen>
  );
}
