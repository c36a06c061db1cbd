import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadInput } from "../../engine/bad-input.ts";
import type { Text } from "../../engine/text.ts";
import type { Game } from "../../kit/game.ts";
import { inSlices, type Job, stageOf } from "../../kit/job.ts";
import { today } from "../../kit/today.ts";
import { readTextFile } from "../../platform/files.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { saveFile } from "../../platform/share.ts";
import { type Export, exportOf } from "../../storage/backup/export.ts";
import { BACKUP_FILE, type Device, readingBackupFile } from "../../storage/backup/file.ts";
import { gatherBackup } from "../../storage/backup/gather.ts";
import { importBackup } from "../../storage/backup/import.ts";
import { isListed, listOf, type RunRecord } from "../../storage/records.ts";
import { FileButton } from "../components/file-button.tsx";
import { CANCELLED, useOutcome } from "../components/outcome.tsx";
import { Section } from "../components/section.tsx";
import { loadScreens } from "../game-screens.ts";
import { useApp, useWords } from "../hooks.ts";
import { hasTouchScreen, LAST_LIST } from "../preferences.ts";
import { storageFault } from "../storage-fault.ts";
import { ImportReport, type Report } from "./import-report.tsx";
import { mergeSettings } from "./merge-settings.ts";
import { messages } from "./messages.ts";

const DEVICE: Device = hasTouchScreen ? "touch" : "desktop";

function leftOut(replays: string): Text {
  const limit = BACKUP_FILE.maxBytes / 1e6;
  return {
    en: `Backup exported with every score. Long replays left out to stay within ${limit} MB: ${replays}.`,
    zh: `备份已导出，包含全部成绩。为了不超过 ${limit} MB，省略了 ${replays} 个较长的回放。`,
  };
}

export function BackupSection({ games }: { games: readonly Game[] }): VNode {
  const app = useApp();
  const { t, number } = useWords();
  const [attemptExport, exportOutcome, exporting] = useOutcome(messages.notExported, messages.exporting);
  const [attemptImport, importOutcome, importing] = useOutcome(messages.notImported, messages.importing);
  const [report, setReport] = useState<Report>();
  /** A backup that took so long to make that the share sheet wants another tap. */
  const [unsaved, setUnsaved] = useState<Export>();
  const allRules = games.map(({ rules }) => rules);

  async function save(made: Export): Promise<Text> {
    const { file, replaysLeftOut } = made;
    const saved = await saveFile(
      new File([file], `pocket-arcade-backup-${today()}.json`, { type: "application/json" }),
    );
    setUnsaved(saved === "failed" ? made : undefined);
    if (saved === "failed") return messages.readyToSave;
    if (saved === "cancelled") throw new BadInput(CANCELLED);
    return replaysLeftOut > 0 ? leftOut(number(replaysLeftOut)) : messages.exported;
  }

  async function exportFile(job: Job): Promise<Text> {
    const backup = await gatherBackup(app, stageOf(job, 0, 0.5));
    if (typeof backup === "string") throw storageFault(backup);
    return save(await exportOf({ device: DEVICE, ...backup }, allRules, stageOf(job, 0.5, 1)));
  }

  async function importFile(file: File, job: Job): Promise<undefined> {
    setReport(undefined);
    const text = await readTextFile(file, BACKUP_FILE);
    const backup = await inSlices(readingBackupFile(text, allRules), stageOf(job, 0, 0.15));
    const mergers = (await loadScreens(app.games)).flatMap(({ settingsMerger }) => settingsMerger ?? []);
    const theirs = new Map(backup.settings.map(({ key, value }) => [key, value]));
    const merge = mergeSettings(app.settings.values(), theirs, mergers, backup.device === DEVICE);
    const times = new Map(backup.settings.map(({ key, changedAt }) => [key, changedAt]));
    const settings = [...merge.values].map(([key, value]) => ({
      key,
      value,
      changedAt: times.get(key) ?? Date.now(),
    }));
    const imported = await importBackup(app.connection, { ...backup, settings }, stageOf(job, 0.15, 1));
    if (typeof imported === "string") throw storageFault(imported);
    const latest = backup.results
      .filter(isListed)
      .reduce<RunRecord | undefined>(
        (last, run) => (last && last.playedAt > run.playedAt ? last : run),
        undefined,
      );
    if (latest && imported.runs.added > 0) app.settings.set(LAST_LIST, listOf(latest));
    askToPersist();
    setReport({ imported, merge, theirs });
  }

  return (
    <Section title={t(messages.backup)}>
      <p>{t(messages.backupWhat)}</p>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={exporting || importing}
          onClick={() => attemptExport(exportFile)}
        >
          {t(messages.exportBackup)}
        </button>
        <FileButton
          label={t(messages.importBackup)}
          disabled={exporting || importing}
          onFile={(file) => attemptImport((job) => importFile(file, job))}
        />
      </div>
      {exportOutcome}
      {unsaved && !exporting && (
        <button type="button" class="button primary" onClick={() => attemptExport(() => save(unsaved))}>
          {t(messages.saveBackup)}
        </button>
      )}
      {importOutcome}
      {report && <ImportReport report={report} />}
      <small>{t(messages.backupIos)}</small>
    </Section>
  );
}
