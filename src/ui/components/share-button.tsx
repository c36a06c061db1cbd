import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoaded, useTranslator } from "../../app/hooks.ts";
import type { Message } from "../../engine/message.ts";
import { type Shareable, type Shared, saveFile, share } from "../../platform/share.ts";
import "./share-button.css";

const REPORTS: Readonly<Partial<Record<Shared, Message>>> = {
  copied: "share.copied",
  saved: "share.savedAsFile",
  failed: "share.copyThis",
};

/** For where there is no clipboard. */
export function TextToCopy({ text }: { text: string }): VNode {
  const { t } = useTranslator();
  return (
    <textarea
      dir="auto"
      readOnly
      aria-label={t("share.share")}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

interface Props {
  readonly class?: string;
  readonly prepare: () => Promise<Shareable>;
  /** What `prepare` depends on. */
  readonly subject: unknown;
}

export function ShareButton({ class: name = "", prepare, subject }: Props): VNode {
  const { t } = useTranslator();
  // Safari opens its share sheet only straight from the tap, so what is shared must be ready before it.
  const what = useLoaded(prepare, [subject]);
  const [done, setDone] = useState<{ shared: Shared; what: Shareable }>();
  const isFile = what instanceof File;
  const report =
    done &&
    done.what === what &&
    (isFile && done.shared === "failed" ? "share.noSheet" : REPORTS[done.shared]);
  return (
    <>
      <button
        type="button"
        class={`button ${name}`}
        disabled={!what}
        onClick={async () => what && setDone({ what, shared: await share(what) })}
      >
        {t("share.share")}
      </button>
      {report && (
        <p class="report" role="status">
          {t(report)}
          {done.shared === "failed" && !isFile && <TextToCopy text={String(what)} />}
        </p>
      )}
    </>
  );
}

/** Saves a file that is ready at once. */
export function SaveFileButton({ label, file }: { label: Message; file: () => File }): VNode {
  const { t } = useTranslator();
  const [saved, setSaved] = useState<Shared>();
  return (
    <>
      <button type="button" class="button" onClick={async () => setSaved(await saveFile(file()))}>
        {t(label)}
      </button>
      {saved === "failed" && (
        <p class="report" role="status">
          {t("share.noSheet")}
        </p>
      )}
    </>
  );
}
