import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../../app/hooks.ts";
import { LINK } from "../../../../engine/link.ts";
import { readTextFile } from "../../../../platform/files.ts";
import { Disclosure } from "../../../../ui/components/disclosure.tsx";
import { FileButton } from "../../../../ui/components/file-button.tsx";
import { keepAim } from "../../../../ui/components/keep-aim.ts";
import { useOutcome } from "../../../../ui/components/outcome.tsx";
import { SaveFileButton } from "../../../../ui/components/share-button.tsx";
import { TYPED } from "../mazes/editor-state.ts";

const MAZE_FILE = { kind: "maze", maxBytes: LINK.maxBytes } as const;

export function mazeFile(maze: string): File {
  return new File([`${maze}\n`], "maze.txt", { type: "text/plain" });
}

interface Props {
  readonly maze: string;
  /** The text is the same maze, edited. A file is another. */
  readonly onUse: (text: string) => void;
  readonly onOpen: (text: string) => void;
}

/** The maze in the text format, to copy, paste, save or open. */
export function MazeText({ maze, onUse, onOpen }: Props): VNode {
  const { t } = useTranslator();
  const [typed, setTyped] = useSetting(TYPED);
  const [attempt, outcome] = useOutcome("editor.notRead");
  async function applyText(): Promise<undefined> {
    onUse(typed ?? maze);
    setTyped(null);
  }
  return (
    <Disclosure title={t("editor.asText")} value={typed === null ? "" : t("editor.unused")}>
      <textarea
        dir="ltr"
        aria-label={t("editor.text")}
        rows={10}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        maxLength={MAZE_FILE.maxBytes}
        value={typed ?? maze}
        onInput={({ currentTarget: { value } }) => setTyped(value === maze ? null : value)}
      />
      <div class="row">
        <button type="button" class="button" onClickCapture={keepAim} onClick={() => attempt(applyText)}>
          {t("editor.useText")}
        </button>
        <button type="button" class="button" disabled={typed === null} onClick={() => setTyped(null)}>
          {t("editor.discard")}
        </button>
      </div>
      <div class="row">
        <FileButton
          label={t("editor.openFile")}
          onFile={(file) => attempt(async () => void onOpen(await readTextFile(file, MAZE_FILE)))}
        />
        <SaveFileButton label="editor.saveFile" file={() => mazeFile(maze)} />
      </div>
      {outcome}
    </Disclosure>
  );
}
