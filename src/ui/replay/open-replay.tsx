import type { VNode } from "preact";
import { checkingReplayFile } from "../../engine/replay-file.ts";
import { REPLAY_FILE } from "../../engine/replay-parts.ts";
import type { Game } from "../../kit/game.ts";
import { inSlices, type Job } from "../../kit/job.ts";
import { readTextFile } from "../../platform/files.ts";
import { FileButton } from "../components/file-button.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { useApp, useWords } from "../hooks.ts";
import { loadGame } from "../load-game.ts";
import { messages } from "./messages.ts";
import { show } from "./showing.ts";

export function OpenReplayButton({ games }: { games: readonly Game[] }): VNode {
  const app = useApp();
  const { t } = useWords();
  const [attempt, outcome] = useOutcome(messages.notOpened, messages.preparing);
  async function open(file: File, job: Job): Promise<undefined> {
    const text = await readTextFile(file, REPLAY_FILE);
    const opened = await inSlices(
      checkingReplayFile(
        text,
        games.map(({ rules }) => rules),
      ),
      job,
    );
    show({ ...opened, game: await loadGame(app, opened.replay.rules.game) }, app.router.open);
  }
  return (
    <>
      <FileButton label={t(messages.open)} onFile={(file) => attempt((job) => open(file, job))} />
      {outcome}
    </>
  );
}
