import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { orBadInput } from "../../../../engine/bad-input.ts";
import { checkLinkSize } from "../../../../engine/link.ts";
import type { Game } from "../../../../kit/game.ts";
import { newId } from "../../../../storage/records.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Problem } from "../../../../ui/components/problem.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { useApp, useWords } from "../../../../ui/hooks.ts";
import { messages as shell } from "../../../../ui/messages.ts";
import { launch, newRun } from "../../../../ui/play/launch.ts";
import { configOf } from "../../../../ui/setup/choices.ts";
import { titleOf } from "../../options.ts";
import { MAX_TITLE_LENGTH, readMaze } from "../../rules/maze-text.ts";
import { mazeLink } from "../mazes/maze-link.tsx";
import { useSavedMazes } from "../mazes/use-saved-mazes.ts";
import { messages as snake } from "../messages.ts";
import {
  BLANK_DRAFT,
  changeDesk,
  drawingOf,
  hasNamesake,
  isEditOf,
  mazeOf,
  openMaze,
  relabelled,
  renamedFrom,
  saveDrawing,
  withDrawing,
} from "./desk.ts";
import { TOOLS, type Tool } from "./drafting.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { MazeText } from "./maze-text.tsx";
import { copyOf, messages } from "./messages.ts";
import { OwnMazes } from "./own-mazes.tsx";
import { SizeFields } from "./size-fields.tsx";
import { useDrawing } from "./use-drawing.ts";

function Editor({ game, opened }: { game: Game; opened: string | null }): VNode {
  const { settings, router } = useApp();
  const { t } = useWords();
  const { work, canUndo, undo, paint, cancelStroke, resize } = useDrawing();
  const { draft, title } = work;
  const [tool, setTool] = useState<Tool>("wall");
  const saved = useSavedMazes();
  const maze = mazeOf(work);
  const isSaved = saved.some(({ text }) => text === maze);
  const original = isSaved ? undefined : renamedFrom(work, saved);
  // Checked without its title, so that a message's line is the grid's row.
  const fault = useMemo(() => orBadInput(() => void configOf(game, { maze: draft })), [draft]);

  function open(text: string, id?: string): void {
    openMaze(settings, text, id);
    scrollTo(0, 0);
  }

  function startNew(): void {
    changeDesk(settings, (desk) => withDrawing(desk, drawingOf(BLANK_DRAFT, newId())));
    scrollTo(0, 0);
  }

  // It may be long, and no stroke or key changes it.
  const ownMazes = useMemo(
    () => saved.length > 0 && <OwnMazes game={game} mazes={saved} onEdit={open} />,
    [saved],
  );

  useLayoutEffect(() => {
    if (opened !== null) open(opened);
    // A reload must find the stored work, and not open the link's maze over it.
    router.amend("#/editor");
  }, []);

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
            onCancel={cancelStroke}
            onPaint={(points, continuing) => paint(tool, points, continuing)}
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
          <SizeFields grid={readMaze(draft)} onChange={resize} />
          <label class="text-field">
            {t(messages.name)}
            <input
              type="text"
              maxLength={MAX_TITLE_LENGTH}
              value={title}
              onInput={({ currentTarget: { value } }) =>
                changeDesk(settings, (desk) => relabelled(desk, { title: value }))
              }
            />
          </label>
          <div class="row">
            <button type="button" class="button" onClick={startNew}>
              {t(messages.blank)}
            </button>
            <button
              type="button"
              class="button"
              disabled={fault !== undefined}
              onClick={() => saveDrawing(settings)}
            >
              <span aria-live="polite">{t(isSaved ? messages.saved : messages.save)}</span>
            </button>
            {!fault && <ShareButton subject={maze} prepare={() => mazeLink(maze)} />}
          </div>
          {original && !fault && (
            <p class="stack">
              <small>{t(copyOf(t(titleOf(original.text))))}</small>
              <button type="button" class="button quiet" onClick={() => saveDrawing(settings, true)}>
                {t(messages.rename)}
              </button>
            </p>
          )}
          {hasNamesake(work, saved) && <p class="muted">{t(messages.namesake)}</p>}
          <MazeText
            maze={maze}
            onUse={(text) => open(text, isEditOf(work, text) ? work.id : undefined)}
            onOpen={open}
          />
          {ownMazes}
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
