import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { storageError } from "../../../app/storage-errors.ts";
import { BadInput } from "../../../engine/bad-input.ts";
import { type Message, message } from "../../../engine/message.ts";
import { today } from "../../../game/daily.ts";
import type { Game } from "../../../game/game.ts";
import { askToPersist, hasTouchScreen } from "../../../platform/device.ts";
import { readTextFile } from "../../../platform/files.ts";
import { inSlices, type Job, stageOf } from "../../../platform/job.ts";
import { saveFile } from "../../../platform/share.ts";
import { type Export, exportOf } from "../../../storage/backup/export.ts";
import { BACKUP_FILE, type Device, readingBackupFile } from "../../../storage/backup/file.ts";
import { gatherBackup } from "../../../storage/backup/gather.ts";
import { importBackup } from "../../../storage/backup/import.ts";
import { isListed, listOf, type RunRecord } from "../../../storage/records.ts";
import { LAST_LIST } from "../../../storage/settings.ts";
import { Disclosure } from "../../components/disclosure.tsx";
import { FileButton } from "../../components/file-button.tsx";
import { useOutcome } from "../../components/outcome.tsx";
import { Section } from "../../components/screen.tsx";
import { ImportReport, type Report } from "./import-report.tsx";
import { mergeSettings } from "./merge-settings.ts";

const DEVICE: Device = hasTouchScreen() ? "touch" : "desktop";

export function BackupSection({ games }: { games: readonly Game[] }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const [attemptExport, exportOutcome, exporting] = useOutcome("settings.notExported", "settings.exporting");
  const [attemptImport, importOutcome, importing] = useOutcome("settings.notImported", "settings.importing");
  const [report, setReport] = useState<Report>();
  /** A backup that took so long to make that the share sheet wants another tap. */
  const [unsaved, setUnsaved] = useState<Export>();
  const allRules = games.map(({ rules }) => rules);

  async function save(made: Export): Promise<Message> {
    const { file, replaysLeftOut } = made;
    const saved = await saveFile(
      new File([file], `pocket-arcade-backup-${today()}.json`, { type: "application/json" }),
    );
    setUnsaved(saved === "failed" ? made : undefined);
    if (saved === "failed") return "settings.readyToSave";
    if (saved === "cancelled") throw new BadInput("error.cancelled");
    return replaysLeftOut > 0
      ? message("settings.exportedWithout", { limit: BACKUP_FILE.maxBytes / 1e6, replays: replaysLeftOut })
      : "settings.exported";
  }

  async function exportFile(job: Job): Promise<Message> {
    const backup = await gatherBackup(app, stageOf(job, 0, 0.5));
    if (typeof backup === "string") throw storageError(backup);
    return save(await exportOf({ device: DEVICE, ...backup }, allRules, stageOf(job, 0.5, 1)));
  }

  async function importFile(file: File, job: Job): Promise<undefined> {
    setReport(undefined);
    const text = await readTextFile(file, BACKUP_FILE);
    const backup = await inSlices(readingBackupFile(text, allRules), stageOf(job, 0, 0.15));
    const mergers = await Promise.all(
      games.flatMap(({ screens }) => screens?.settingsMerger?.() ?? []),
    ).catch(() => {
      throw new BadInput("error.notLoaded");
    });
    const theirs = new Map(backup.settings.map(({ key, value }) => [key, value]));
    const merge = mergeSettings(app.settings.values(), theirs, mergers, backup.device === DEVICE);
    const times = new Map(backup.settings.map(({ key, changedAt }) => [key, changedAt]));
    const settings = [...merge.values].map(([key, value]) => ({
      key,
      value,
      changedAt: times.get(key) ?? Date.now(),
    }));
    const imported = await importBackup(app.connection, { ...backup, settings }, stageOf(job, 0.15, 1));
    if (typeof imported === "string") throw storageError(imported);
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
    <Section title={t("settings.backup")}>
      <p>{t("settings.backupWhy")}</p>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={exporting || importing}
          onClick={({ detail }) => detail < 2 && attemptExport(exportFile)}
        >
          {t("settings.exportBackup")}
        </button>
        <FileButton
          label={t("settings.importBackup")}
          disabled={exporting || importing}
          onFile={(file) => attemptImport((job) => importFile(file, job))}
        />
      </div>
      {exportOutcome}
      {unsaved && !exporting && (
        <button type="button" class="button primary" onClick={() => attemptExport(() => save(unsaved))}>
          {t("settings.saveBackup")}
        </button>
      )}
      {importOutcome}
      {report && <ImportReport report={report} />}
      <Disclosure title={t("settings.backupHow")}>
        <p>{t("settings.backupWhat")}</p>
        <p>{t("settings.backupIos")}</p>
      </Disclosure>
    </Section>
  );
}
