import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { loadGame } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { watch } from "../../../app/recordings.ts";
import { checkingReplayFile } from "../../../engine/replay-file.ts";
import { REPLAY_FILE } from "../../../engine/replay-parts.ts";
import type { Game } from "../../../game/game.ts";
import { readTextFile } from "../../../platform/files.ts";
import { inSlices, type Job } from "../../../platform/job.ts";
import { FileButton } from "../../components/file-button.tsx";
import { useOutcome } from "../../components/outcome.tsx";

export function OpenReplayButton({ games }: { games: readonly Game[] }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const [attempt, outcome] = useOutcome("replay.notOpened", "replay.preparing");
  async function open(file: File, job: Job): Promise<undefined> {
    const text = await readTextFile(file, REPLAY_FILE);
    const opened = await inSlices(
      checkingReplayFile(
        text,
        games.map(({ rules }) => rules),
      ),
      job,
    );
    watch({ ...opened, game: await loadGame(app, opened.replay.rules.game) }, app.router.open);
  }
  return (
    <>
      <FileButton label={t("replay.open")} onFile={(file) => attempt((job) => open(file, job))} />
      {outcome}
    </>
  );
}
