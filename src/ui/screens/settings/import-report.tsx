import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { useApp } from "../../../app/app.ts";
import { useObjectUrl, useTranslator } from "../../../app/hooks.ts";
import { stored } from "../../../app/storage-errors.ts";
import { joined, type Message, message } from "../../../engine/message.ts";
import { type SettingsMerge, type SettingValues, setting } from "../../../game/settings.ts";
import type { Imported } from "../../../storage/backup/import.ts";
import { type PictureRecord, writePicture } from "../../../storage/pictures.ts";
import { reveal, useOutcome } from "../../components/outcome.tsx";
import "./import-report.css";

export interface Report {
  readonly imported: Imported;
  readonly merge: SettingsMerge;
  /** All of the backup's settings. */
  readonly theirs: SettingValues;
}

interface ConflictProps {
  readonly label: Message;
  readonly shown: readonly [own: ComponentChildren, theirs: ComponentChildren] | undefined;
  readonly onUse: () => unknown;
}

function ConflictRow({ label, shown, onUse }: ConflictProps): VNode {
  const { t } = useTranslator();
  const [used, setUsed] = useState(false);
  const [attempt, outcome] = useOutcome("settings.notImported");
  async function use(): Promise<undefined> {
    await onUse();
    setUsed(true);
  }
  return (
    <li class="conflict">
      <b>{t(label)}</b>
      {shown && !used && (
        <dl>
          {(["import.here", "import.inBackup"] as const).map((side, index) => (
            <div key={t(side)}>
              <dt>{t(side)}</dt>
              <dd>{shown[index]}</dd>
            </div>
          ))}
        </dl>
      )}
      <button type="button" class="button" aria-disabled={used} onClick={() => used || attempt(use)}>
        <span aria-live="polite">{t(used ? "import.used" : "import.use")}</span>{" "}
        <span class="unseen">{t(label)}</span>
      </button>
      {outcome}
    </li>
  );
}

function PictureConflict({ picture: { slot, bytes, type } }: { picture: PictureRecord }): VNode {
  const { connection, look } = useApp();
  const blob = useMemo(() => new Blob([bytes], { type }), [bytes]);
  const url = useObjectUrl(blob);
  return (
    <ConflictRow
      label={`settings.${slot}`}
      shown={[
        <img key="own" src={look.peek().pictures[slot]?.src} alt="" />,
        <img key="theirs" src={url} alt="" />,
      ]}
      onUse={() => stored(writePicture(connection, slot, blob))}
    />
  );
}

/** A line for each kind of thing that came in or changed. */
function notesOn({ runs: { waiting, spare, advanced, ended }, pictures, raised }: Imported): Message[] {
  const counts = [
    ["waiting", waiting - spare],
    ["spare", spare],
    ["advanced", advanced - ended],
    ["ended", ended],
    ["raised", raised],
  ] as const;
  const names = joined(pictures.added.map((slot) => `settings.${slot}` as const));
  return [
    ...counts.flatMap(([kind, count]) => (count > 0 ? message(`import.count.${kind}`, { count }) : [])),
    ...(pictures.added.length > 0 ? [message("import.picturesAdded", { names })] : []),
  ];
}

/** What an import brought, and the choice of what it could not keep beside the player's own. */
export function ImportReport({ report: { imported, merge, theirs } }: { report: Report }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const notes = [...notesOn(imported), ...merge.notes];
  return (
    <div class="stack import-report" ref={reveal}>
      <div class="notice" role="status">
        <b>{t("import.done", { runs: imported.runs.added })}</b>
        {notes.map((note) => (
          <p key={t(note)}>{t(note)}</p>
        ))}
      </div>
      {merge.conflicts.length + imported.pictures.conflicts.length > 0 && (
        <>
          <p>{t("import.conflicts")}</p>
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
