import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LINK } from "../../../../engine/link.ts";
import { readTextFile, saveFile } from "../../../../platform/files.ts";
import { FileButton } from "../../../../ui/components/file-button.tsx";
import { useOutcome } from "../../../../ui/components/outcome.tsx";
import { useWords } from "../../../../ui/hooks.ts";
import { messages as names } from "../../messages.ts";
import { Fold } from "../fold.tsx";
import { messages } from "./messages.ts";

const MAZE_FILE = { noun: names.maze, maxBytes: LINK.maxBytes };

/** The maze in the text format, to copy, paste, save or open. */
export function MazeText({ maze, onOpen }: { maze: string; onOpen: (text: string) => void }): VNode {
  const { t } = useWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, outcome] = useOutcome(messages.notRead);
  const open = (read: () => Promise<string>): void => attempt(async () => void onOpen(await read()));
  return (
    <>
      <Fold title={t(messages.asText)}>
        <textarea
          key={maze}
          ref={field}
          aria-label={t(messages.text)}
          rows={10}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          defaultValue={maze}
        />
        <button type="button" class="button" onClick={() => open(async () => field.current?.value ?? "")}>
          {t(messages.useText)}
        </button>
      </Fold>
      <div class="row">
        <FileButton
          label={t(messages.openFile)}
          onFile={(file) => open(() => readTextFile(file, MAZE_FILE))}
        />
        <button
          type="button"
          class="button"
          onClick={() => saveFile(new File([`${maze}\n`], "maze.txt", { type: "text/plain" }))}
        >
          {t(messages.saveFile)}
        </button>
      </div>
      {outcome}
    </>
  );
}
