import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLoaded, useObjectUrl, useTranslator } from "../../app/hooks.ts";
import type { Message } from "../../engine/message.ts";
import {
  canCopyPictures,
  copyPicture,
  copyText,
  hasShareSheet,
  type Shared,
  saveFile,
  share,
  sharePost,
  textOf,
} from "../../platform/share.ts";
import { NameField } from "./name-field.tsx";
import { reveal } from "./outcome.tsx";
import type { SharedRun } from "./share/shared-run.ts";
import { type RunPost, usePost } from "./share/use-post.ts";
import { TextToCopy } from "./share-button.tsx";
import { Sheet } from "./sheet.tsx";
import "./share-dialog.css";

/** A way to pass a run on, and what to say of how it went. */
interface Way {
  readonly label: Message;
  isOffered(post: RunPost): boolean;
  take(post: RunPost): Promise<Shared> | undefined;
  readonly reports: Readonly<Partial<Record<Shared, Message>>>;
}

const SEND: Way = {
  label: "share.send",
  isOffered: hasShareSheet,
  take: sharePost,
  reports: { shared: "share.sent", failed: "share.noSheet" },
};

/** The first that is offered is the main one. */
const WAYS: readonly Way[] = [
  SEND,
  {
    label: "share.copyLink",
    isOffered: () => true,
    take: (post) => copyText(textOf(post)),
    reports: { copied: "share.copied", failed: "share.copyThis" },
  },
  {
    label: "share.copyPicture",
    isOffered: ({ picture }) => picture !== undefined && canCopyPictures(),
    take: ({ picture }) => picture && copyPicture(picture),
    reports: { copied: "share.pictureCopied", failed: "share.pictureNotCopied" },
  },
  {
    label: "share.savePicture",
    isOffered: ({ picture }) => picture !== undefined,
    take: ({ picture }) => picture && saveFile(picture),
    reports: { saved: "share.pictureSaved", failed: "share.noSheet" },
  },
  {
    label: "share.replayFile",
    isOffered: ({ replay }) => replay !== undefined,
    take: ({ replay }) => replay && share(replay),
    reports: { saved: "share.savedAsFile", failed: "share.noSheet" },
  },
];

function Card({ picture, description }: { picture: File; description: string }): VNode {
  return <img src={useObjectUrl(picture)} alt={description} />;
}

/**
 * Shows a run's card with the ways to pass it on. A share sheet opens over it as soon as the card is made. If the
 * tap is too long ago by then for the browser's liking, Send is there for another.
 */
export function ShareDialog({ run, onClose }: { run: SharedRun; onClose: () => void }): VNode {
  const { t } = useTranslator();
  const making = usePost(run);
  const post = useLoaded(() => making, [making]);
  const [report, setReport] = useState<Message>();

  /** It waits for the newest card, so that a name which has just been cleared is not sent. */
  async function take(way: Way): Promise<void> {
    setReport(undefined);
    const shared = await way.take(await making);
    setReport(shared && way.reports[shared]);
  }

  useLayoutEffect(() => void (post && hasShareSheet() && take(SEND)), [!post]);
  useLayoutEffect(() => setReport(undefined), [making]);

  return (
    <Sheet title={t(run.race ? "share.answer" : "share.share")} class="share" onClose={onClose}>
      {!run.sender && (
        <div class="signature">
          <NameField label="share.name" />
        </div>
      )}
      <div class="picture-card">
        {post?.picture && <Card picture={post.picture} description={t("share.card")} />}
      </div>
      <div class="ways">
        <p class="muted">{post?.line}</p>
        {post?.replay && <p class="muted">{t("share.tooLong")}</p>}
        <div class="row">
          {post &&
            WAYS.filter((way) => way.isOffered(post)).map((way, index) => (
              <button
                key={way}
                type="button"
                class={index === 0 ? "button primary" : "button"}
                onClick={() => take(way)}
              >
                {t(way.label)}
              </button>
            ))}
        </div>
        <div role="status">
          {report && post && (
            <p class="notice" ref={reveal}>
              {t(report)}
              {report === "share.copyThis" && <TextToCopy text={textOf(post)} />}
            </p>
          )}
        </div>
      </div>
    </Sheet>
  );
}
