import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Text } from "../../engine/text.ts";
import { type SettingsMerge, type SettingValues, setting } from "../../kit/setting.ts";
import type { Imported } from "../../storage/backup/import.ts";
import { type PictureRecord, writePicture } from "../../storage/pictures.ts";
import { reveal, useOutcome } from "../components/outcome.tsx";
import { useApp, useWords } from "../hooks.ts";
import { stored } from "../storage-fault.ts";
import { importHeadline, importNotes, messages } from "./import-messages.ts";
import { messages as settings } from "./messages.ts";

export interface Report {
  readonly imported: Imported;
  readonly merge: SettingsMerge;
  /** All of the backup's settings. */
  readonly theirs: SettingValues;
}

interface ConflictProps {
  readonly label: Text;
  readonly shown: readonly [own: ComponentChildren, theirs: ComponentChildren] | undefined;
  readonly onUse: () => unknown;
}

function ConflictRow({ label, shown, onUse }: ConflictProps): VNode {
  const { t } = useWords();
  const [used, setUsed] = useState(false);
  const [attempt, outcome] = useOutcome(settings.notImported);
  async function use(): Promise<undefined> {
    await onUse();
    setUsed(true);
  }
  return (
    <li class="conflict">
      <b>{t(label)}</b>
      {shown && !used && (
        <dl>
          {[messages.here, messages.inBackup].map((side, index) => (
            <div key={side.en}>
              <dt>{t(side)}</dt>
              <dd>{shown[index]}</dd>
            </div>
          ))}
        </dl>
      )}
      <button type="button" class="button" aria-disabled={used} onClick={() => used || attempt(use)}>
        <span aria-live="polite">{t(used ? messages.used : messages.use)}</span>{" "}
        <span class="unseen">{t(label)}</span>
      </button>
      {outcome}
    </li>
  );
}

function PictureConflict({ picture: { slot, bytes, type } }: { picture: PictureRecord }): VNode {
  const { connection, look } = useApp();
  const blob = useMemo(() => new Blob([bytes], { type }), [bytes]);
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <ConflictRow
      label={settings[slot]}
      shown={[
        <img key="own" src={look.get().pictures[slot]?.src} alt="" />,
        <img key="theirs" src={url} alt="" />,
      ]}
      onUse={() => stored(writePicture(connection, slot, blob))}
    />
  );
}

/** What an import brought, and the choice of what it could not keep beside the player's own. */
export function ImportReport({ report: { imported, merge, theirs } }: { report: Report }): VNode {
  const app = useApp();
  const { t, number } = useWords();
  const notes = [...importNotes(imported, number), ...merge.notes];
  return (
    <div class="stack import-report" ref={reveal}>
      <div class="notice" role="status">
        <b>{t(importHeadline(number(imported.runs.added)))}</b>
        {notes.map((note) => (
          <p key={note.en}>{t(note)}</p>
        ))}
      </div>
      {merge.conflicts.length + imported.pictures.conflicts.length > 0 && (
        <>
          <p>{t(messages.conflicts)}</p>
          <ul>
            {merge.conflicts.map(({ key, label, shown }) => (
              <ConflictRow
                key={key}
                label={label}
                shown={shown && [t(shown[0]), t(shown[1])]}
                onUse={() => app.settings.set(setting(key, v.unknown(), undefined), theirs.get(key))}
              />
            ))}
            {imported.pictures.conflicts.map((picture) => (
              <PictureConflict key={picture.slot} picture={picture} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
