import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { hashIn } from "../../../app/router.ts";
import { Disclosure } from "../../components/disclosure.tsx";

/** iOS has no install prompt, so the player has to be told the way. */
export function IosSteps(): VNode {
  const { t } = useTranslator();
  return (
    <>
      <ol>
        <li>{t("install.share")}</li>
        <li>{t("install.add")}</li>
      </ol>
      <p>{t("install.move")}</p>
      <p class="muted">{t("install.why")}</p>
    </>
  );
}

/** iOS never opens a link in a home-screen app, so the player needs a place to paste one. */
export function PasteLink(): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<string>();
  function open(event: Event): void {
    event.preventDefault();
    const hash = hashIn(text);
    if (hash) router.open(hash);
    else setRefused(text);
  }
  return (
    <Disclosure class="card" title={t("pasteLink.title")}>
      <form class="stack" onSubmit={open}>
        <small>{t("pasteLink.why")}</small>
        <label class="text-field">
          {t("pasteLink.link")}
          <input
            type="text"
            inputMode="url"
            dir="ltr"
            autocomplete="off"
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {refused === text && (
          <p class="notice" role="alert">
            {t("pasteLink.notOurs")}
          </p>
        )}
        <button type="submit" class="button">
          {t("pasteLink.open")}
        </button>
      </form>
    </Disclosure>
  );
}
