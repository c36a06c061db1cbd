import type { VNode } from "preact";
import { readReplayFile } from "../../engine/replay-file.ts";
import { REPLAY_FILE } from "../../engine/replay-parts.ts";
import type { Game } from "../../kit/game.ts";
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
  const [attempt, outcome] = useOutcome(messages.notOpened);
  async function open(file: File): Promise<undefined> {
    const opened = readReplayFile(
      await readTextFile(file, REPLAY_FILE),
      games.map(({ rules }) => rules),
    );
    show({ ...opened, game: await loadGame(app, opened.replay.rules.game) }, app.router.open);
  }
  return (
    <>
      <FileButton label={t(messages.open)} onFile={(file) => attempt(() => open(file))} />
      {outcome}
    </>
  );
}
