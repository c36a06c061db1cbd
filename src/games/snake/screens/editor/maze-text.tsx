import type { VNode } from "preact";
import { LINK } from "../../../../engine/link.ts";
import { readTextFile } from "../../../../platform/files.ts";
import { saveFile } from "../../../../platform/share.ts";
import { FileButton } from "../../../../ui/components/file-button.tsx";
import { useOutcome } from "../../../../ui/components/outcome.tsx";
import { useSetting, useWords } from "../../../../ui/hooks.ts";
import { messages as names } from "../../messages.ts";
import { Fold } from "../fold.tsx";
import { mazeFile } from "../mazes/maze-link.tsx";
import { TYPED } from "./desk.ts";
import { messages } from "./messages.ts";

const MAZE_FILE = { noun: names.maze, maxBytes: LINK.maxBytes };

interface Props {
  readonly maze: string;
  /** The text is the same maze, edited. A file is another. */
  readonly onUse: (text: string) => void;
  readonly onOpen: (text: string) => void;
}

/** The maze in the text format, to copy, paste, save or open. */
export function MazeText({ maze, onUse, onOpen }: Props): VNode {
  const { t } = useWords();
  const [typed, setTyped] = useSetting(TYPED);
  const [attempt, outcome] = useOutcome(messages.notRead);
  async function applyText(): Promise<undefined> {
    onUse(typed ?? maze);
    setTyped(null);
  }
  return (
    <>
      <Fold title={t(messages.asText)} value={typed === null ? "" : t(messages.unused)}>
        <textarea
          aria-label={t(messages.text)}
          rows={10}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          maxLength={MAZE_FILE.maxBytes}
          value={typed ?? maze}
          onInput={({ currentTarget: { value } }) => setTyped(value === maze ? null : value)}
        />
        <div class="row">
          <button type="button" class="button" onClick={() => attempt(applyText)}>
            {t(messages.useText)}
          </button>
          <button type="button" class="button" disabled={typed === null} onClick={() => setTyped(null)}>
            {t(messages.discard)}
          </button>
        </div>
      </Fold>
      <div class="row">
        <FileButton
          label={t(messages.openFile)}
          onFile={(file) => attempt(async () => void onOpen(await readTextFile(file, MAZE_FILE)))}
        />
        <button type="button" class="button" onClick={() => saveFile(mazeFile(maze))}>
          {t(messages.saveFile)}
        </button>
      </div>
      {outcome}
    </>
  );
}
