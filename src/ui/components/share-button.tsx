import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../engine/text.ts";
import { type Shareable, type Shared, share } from "../../platform/share.ts";
import { useLoaded, useWords } from "../hooks.ts";

const SHARE: Text = { en: "Share", zh: "分享" };

const REPORTS: Readonly<Partial<Record<Shared, Text>>> = {
  copied: { en: "Copied to the clipboard.", zh: "已复制到剪贴板。" },
  saved: {
    en: "Too long for a link, so it was saved as a file.",
    zh: "内容太长，无法放入链接，已保存为文件。",
  },
  failed: { en: "Copy this to share it:", zh: "请复制以下内容来分享：" },
};

const NO_SHEET: Text = { en: "The share sheet did not open. Try again.", zh: "未能打开分享面板，请重试。" };

interface Props {
  readonly class?: string;
  readonly prepare: () => Promise<Shareable>;
  /** What `prepare` depends on. */
  readonly subject: unknown;
}

export function ShareButton({ class: name = "", prepare, subject }: Props): VNode {
  const { t } = useWords();
  // Safari opens its share sheet only straight from the tap, so what is shared must be ready before it.
  const what = useLoaded(prepare, [subject]);
  const [done, setDone] = useState<{ shared: Shared; what: Shareable }>();
  const isFile = what instanceof File;
  const report =
    done && done.what === what && (isFile && done.shared === "failed" ? NO_SHEET : REPORTS[done.shared]);
  return (
    <>
      <button
        type="button"
        class={`button ${name}`}
        disabled={!what}
        onClick={async () => what && setDone({ what, shared: await share(what) })}
      >
        {t(SHARE)}
      </button>
      {report && (
        <p class="report" role="status">
          {t(report)}
          {done.shared === "failed" && !isFile && (
            <textarea
              readOnly
              aria-label={t(SHARE)}
              value={String(what)}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </p>
      )}
    </>
  );
}
