import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import type { Game } from "../../kit/game.ts";
import { today } from "../../kit/today.ts";
import { readTextFile, saveFile } from "../../platform/files.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { gatherBackup, mergeBackup } from "../../storage/backup.ts";
import { exportOf } from "../../storage/backup-export.ts";
import { BACKUP_FILE, readBackupFile } from "../../storage/backup-file.ts";
import { listOf } from "../../storage/records.ts";
import { FileButton } from "../components/file-button.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { Section } from "../components/section.tsx";
import { useApp, useWords } from "../hooks.ts";
import { LAST_LIST } from "../preferences.ts";
import { storageFault } from "../storage-fault.ts";
import { imported, messages } from "./messages.ts";

function leftOut(replays: string): Text {
  const limit = BACKUP_FILE.maxBytes / 1e6;
  return {
    en: `Backup exported with every score. Long replays left out to stay within ${limit} MB: ${replays}.`,
    zh: `备份已导出，包含全部成绩。为了不超过 ${limit} MB，省略了 ${replays} 个较长的回放。`,
  };
}

export function BackupSection({ games }: { games: readonly Game[] }): VNode {
  const { connection, runs, settings } = useApp();
  const { t, number } = useWords();
  const [attemptExport, exportOutcome] = useOutcome(messages.notExported);
  const [attemptImport, importOutcome] = useOutcome(messages.notImported);
  const allRules = games.map(({ rules }) => rules);

  async function exportBackup(): Promise<Text | undefined> {
    const backup = await gatherBackup(connection, runs);
    if (typeof backup === "string") throw storageFault(backup);
    const { text, replaysLeftOut } = exportOf(backup, allRules);
    saveFile(new File([text], `pocket-arcade-backup-${today()}.json`, { type: "application/json" }));
    return replaysLeftOut > 0 ? leftOut(number(replaysLeftOut)) : undefined;
  }

  async function importBackup(file: File): Promise<Text> {
    const backup = readBackupFile(await readTextFile(file, BACKUP_FILE), allRules);
    const added = await mergeBackup(connection, backup);
    if (typeof added === "string") throw storageFault(added);
    const [latest] = backup.results.filter(({ score }) => score > 0).sort((a, b) => b.playedAt - a.playedAt);
    if (latest && added > 0) settings.set(LAST_LIST, listOf(latest));
    askToPersist();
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
