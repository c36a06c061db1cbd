import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import { today } from "../../kit/dates.ts";
import type { Game } from "../../kit/game.ts";
import { readTextFile, saveFile } from "../../platform/files.ts";
import { gatherBackup, mergeBackup } from "../../storage/backup.ts";
import { BACKUP_FILE, readBackupFile, writeBackupFile } from "../../storage/backup-file.ts";
import { listOf } from "../../storage/records.ts";
import { FileButton } from "../components/file-button.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { Section } from "../components/section.tsx";
import { useApp, useWords } from "../hooks.ts";
import { LAST_LIST } from "../preferences.ts";
import { storageFault } from "../storage-fault.ts";
import { imported, messages } from "./messages.ts";

export function BackupSection({ games }: { games: readonly Game[] }): VNode {
  const { connection, runs, settings } = useApp();
  const { t, number } = useWords();
  const [attemptExport, exportOutcome] = useOutcome(messages.notExported);
  const [attemptImport, importOutcome] = useOutcome(messages.notImported);

  async function exportBackup(): Promise<undefined> {
    const backup = await gatherBackup(connection, runs);
    if (typeof backup === "string") throw storageFault(backup);
    saveFile(
      new File([writeBackupFile(backup)], `pocket-arcade-backup-${today()}.json`, {
        type: "application/json",
      }),
    );
  }

  async function importBackup(file: File): Promise<Text> {
    const text = await readTextFile(file, BACKUP_FILE);
    const backup = readBackupFile(
      text,
      games.map(({ rules }) => rules),
    );
    const added = await mergeBackup(connection, backup);
    if (typeof added === "string") throw storageFault(added);
    const [latest] = backup.results.filter(({ score }) => score > 0).sort((a, b) => b.playedAt - a.playedAt);
    if (latest) settings.set(LAST_LIST, listOf(latest));
    return imported(number(added));
  }

  return (
    <Section title={t(messages.backup)}>
      <p>{t(messages.backupWhat)}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => attemptExport(exportBackup)}>
          {t(messages.exportBackup)}
        </button>
        <FileButton
          label={t(messages.importBackup)}
          onFile={(file) => attemptImport(() => importBackup(file))}
        />
      </div>
      {exportOutcome}
      {importOutcome}
      <small>{t(messages.backupIos)}</small>
    </Section>
  );
}
