import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { orBadInput } from "../../../../engine/bad-input.ts";
import { checkLinkSize } from "../../../../engine/link.ts";
import type { Game } from "../../../../kit/game.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Problem } from "../../../../ui/components/problem.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { useApp, useWords } from "../../../../ui/hooks.ts";
import { messages as shell } from "../../../../ui/messages.ts";
import { launch, newRun } from "../../../../ui/play/launch.ts";
import { configOf } from "../../../../ui/setup/choices.ts";
import { MAX_TITLE_LENGTH, readMaze } from "../../rules/maze-text.ts";
import { mazeLink } from "../mazes/maze-link.tsx";
import { setSaved, useSavedMazes } from "../mazes/saved.ts";
import { messages as snake } from "../messages.ts";
import { painted, resized, TOOLS, type Tool, titled } from "./drafting.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { MazeText } from "./maze-text.tsx";
import { messages } from "./messages.ts";
import { OwnMazes } from "./own-mazes.tsx";
import { SizeFields } from "./size-fields.tsx";
import { BLANK, useDraft, workOn } from "./use-draft.ts";

function Editor({ game, opened }: { game: Game; opened: string | null }): VNode {
  const { settings, router } = useApp();
  const { t } = useWords();
  const { work, source, change, rename, setSource, canUndo, undo } = useDraft();
  const { draft, title } = work;
  const [tool, setTool] = useState<Tool>("wall");
  const saved = useSavedMazes();
  const maze = titled(draft, title);
  // Checked without its title, so that a message's line is the grid's row.
  const fault = useMemo(() => orBadInput(() => void configOf(game, { maze: draft })), [draft]);

  function open(text: string): void {
    const next = workOn(text);
    if (next.draft !== draft || next.title !== title) change(() => next);
    setSource(text);
    scrollTo(0, 0);
  }

  useLayoutEffect(() => {
    if (opened !== null) open(opened);
    // A reload must find the stored work, and not open the link's maze over it.
    router.amend("#/editor");
  }, []);

  /** Under its old name a maze replaces the one that it came from, and under a new name it is a copy. */
  function save(): void {
    if (saved.includes(source) && readMaze(source).title === readMaze(maze).title)
      setSaved(settings, source, false);
    setSaved(settings, maze, true);
    setSource(maze);
  }

  function tryIt(): void {
    launch({ ...newRun(game, configOf(game, { maze })), slot: "editor", countsAs: "nothing" }, router.open);
  }

  return (
    <Screen title={t(snake.editor)} class="editor">
      <div class="columns">
        <div class="stack">
          <DrawingBoard
            draft={draft}
            onUndo={undo}
            onPaint={(points, continuing) =>
              change((now) => ({ draft: painted(now.draft, tool, points) }), continuing)
            }
          />
        </div>
        <div class="stack">
          <Choices
            legend={t(messages.tool)}
            choices={TOOLS.map((value) => ({ value, label: t(messages[value]) }))}
            value={tool}
            onChange={setTool}
          />
          <div class="row">
            <button type="button" class="button" disabled={!canUndo} onClick={undo}>
              {t(messages.undo)}
            </button>
            <button type="button" class="button primary" disabled={fault !== undefined} onClick={tryIt}>
              {t(messages.tryIt)}
            </button>
          </div>
          <p class={fault ? "notice fault" : "muted"} role="status">
            {t(fault?.text ?? messages.how)}
          </p>
          <SizeFields
            grid={readMaze(draft)}
            onChange={(grid) => change(() => ({ draft: resized(draft, grid) }))}
          />
          <label class="text-field">
            {t(messages.name)}
            <input
              type="text"
              maxLength={MAX_TITLE_LENGTH}
              value={title}
              onInput={(event) => rename(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <button type="button" class="button" onClick={() => open(BLANK.draft)}>
              {t(messages.blank)}
            </button>
            <button type="button" class="button" disabled={fault !== undefined} onClick={save}>
              <span aria-live="polite">{t(saved.includes(maze) ? messages.saved : messages.save)}</span>
            </button>
            {!fault && <ShareButton subject={maze} prepare={() => mazeLink(maze)} />}
          </div>
          {saved.length > 0 && <OwnMazes mazes={saved} onEdit={open} />}
          <MazeText maze={maze} onOpen={open} />
        </div>
      </div>
    </Screen>
  );
}

export function EditorScreen({ game, query }: { game: Game; query: string }): VNode {
  const text = new URLSearchParams(query).get("maze");
  const fault = orBadInput(() => {
    checkLinkSize(query.length);
    if (text !== null) readMaze(text);
  });
  return fault ? <Problem title={shell.badLink} cause={fault.text} /> : <Editor game={game} opened={text} />;
}
