import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../../app/hooks.ts";
import type { Message } from "../../engine/message.ts";
import "./topic.css";

interface Props {
  readonly title?: Message;
  readonly picture: ComponentChildren;
  readonly paragraphs: readonly Message[];
}

/** A rule, with its picture. */
export function Topic({ title, picture, paragraphs }: Props): VNode {
  const { t } = useTranslator();
  return (
    <div class="topic">
      {picture}
      {title && <h3>{t(title)}</h3>}
      {paragraphs.map((paragraph) => (
        <p key={t(paragraph)}>{t(paragraph)}</p>
      ))}
    </div>
  );
}
