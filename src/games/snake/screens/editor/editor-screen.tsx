import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { configOf } from "../../../../app/games.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { newRun, newTrial, startPlaying } from "../../../../app/runs.ts";
import { orBadInput } from "../../../../engine/bad-input.ts";
import { checkLinkSize } from "../../../../engine/link.ts";
import type { Game } from "../../../../game/game.ts";
import { newId } from "../../../../platform/device.ts";
import { packedLink } from "../../../../platform/share.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { keepAim } from "../../../../ui/components/keep-aim.ts";
import { Problem } from "../../../../ui/components/problem.tsx";
import { goTo, Screen } from "../../../../ui/components/screen.tsx";
import { ShareButton } from "../../../../ui/components/share-button.tsx";
import { mazeTitle } from "../../definition/describe.ts";
import { EDITOR_PATH } from "../../definition/paths.ts";
import { MAX_TITLE_LENGTH, readMaze } from "../../rules/maze-text.ts";
import type { Tool } from "../mazes/drafts.ts";
import {
  BLANK_DRAFT,
  changeEditor,
  drawingOf,
  hasNamesake,
  isEditOf,
  mazeOf,
  openMaze,
  relabelled,
  renamedFrom,
  saveDrawing,
  withDrawing,
} from "../mazes/editor-state.ts";
import { useSavedMazes } from "../mazes/saved.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { FaultNote } from "./fault-note.tsx";
import { MazeText, mazeFile } from "./maze-text.tsx";
import { OwnMazes } from "./own-mazes.tsx";
import { SizeFields } from "./size-fields.tsx";
import { ToolPicker } from "./tool-picker.tsx";
import { useDrawing } from "./use-drawing.ts";
import "./editor-screen.css";

function Editor({ game, opened }: { game: Game; opened: string | null }): VNode {
  const { settings, router } = useApp();
  const { t } = useTranslator();
  const { work, canUndo, undo, paint, cancelStroke, resize } = useDrawing();
  const { draft, title } = work;
  const [tool, setTool] = useState<Tool>("wall");
  const details = useRef<HTMLDivElement>(null);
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
    changeEditor(settings, (editor) => withDrawing(editor, drawingOf(BLANK_DRAFT, newId())));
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
    startPlaying(newTrial(game, newRun(game, configOf(game, { maze })).run, EDITOR_PATH), router.open);
  }

  return (
    <Screen title={t("snake.editor")} class="editor">
      <div class="columns">
        <div class="stack">
          <DrawingBoard
            draft={draft}
            fault={fault}
            onUndo={undo}
            onCancel={cancelStroke}
            onPaint={(points, continuing) => paint(tool, points, continuing)}
          />
        </div>
        <div class="stack">
          <ToolPicker tool={tool} onChange={setTool} />
          <div class="editor-actions">
            <button
              type="button"
              class="button round"
              aria-label={t("editor.undo")}
              disabled={!canUndo}
              onClick={undo}
            >
              <Icon path={ICONS.undo} />
            </button>
            <button type="button" class="button primary" disabled={fault !== undefined} onClick={tryIt}>
              <Icon path={ICONS.play} filled />
              {t("editor.tryIt")}
            </button>
            <FaultNote fault={fault} />
            <button
              type="button"
              class="button more"
              onClickCapture={keepAim}
              onClick={() => goTo(details.current)}
            >
              {t("app.more")}
              <Icon path={ICONS.down} />
            </button>
          </div>
          <p class="muted">{t("editor.how")}</p>
          <div class="card" ref={details}>
            <SizeFields grid={readMaze(draft)} onChange={resize} />
            <label class="text-field">
              {t("editor.name")}
              <input
                dir="auto"
                type="text"
                maxLength={MAX_TITLE_LENGTH}
                value={title}
                onInput={({ currentTarget: { value } }) =>
                  changeEditor(settings, (editor) => relabelled(editor, { title: value }))
                }
              />
            </label>
            <div class="row">
              <button type="button" class="button" onClickCapture={keepAim} onClick={startNew}>
                {t("editor.blank")}
              </button>
              <button
                type="button"
                class="button"
                disabled={fault !== undefined}
                onClick={() => saveDrawing(settings)}
              >
                <span aria-live="polite">{t(isSaved ? "editor.saved" : "editor.save")}</span>
              </button>
              {!fault && (
                <ShareButton
                  subject={maze}
                  prepare={async () => (await packedLink("maze", maze)) ?? mazeFile(maze)}
                />
              )}
            </div>
            {original && !fault && (
              <p class="stack">
                <small>{t("editor.savesCopy", { title: t(mazeTitle(original.text)) })}</small>
                <button type="button" class="button quiet" onClick={() => saveDrawing(settings, true)}>
                  {t("editor.rename")}
                </button>
              </p>
            )}
            {hasNamesake(work, saved) && <p class="muted">{t("editor.namesake")}</p>}
            <MazeText
              maze={maze}
              onUse={(text) => open(text, isEditOf(work, text) ? work.id : undefined)}
              onOpen={open}
            />
          </div>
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
  return fault ? <Problem title="app.badLink" cause={fault.reason} /> : <Editor game={game} opened={text} />;
}
