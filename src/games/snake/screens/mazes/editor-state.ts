import * as v from "valibot";
import { type Settings, setting } from "../../../../game/settings.ts";
import { newId } from "../../../../platform/device.ts";
import { readMaze, writeMaze } from "../../rules/maze-text.ts";
import { emptyDraft, titled } from "./drafts.ts";
import { mazeSchema, type SavedMaze, savedMazes, setMaze } from "./saved.ts";

const UNDO_STEPS = 30;

/** `id` is that of the saved maze which the drawing is, or will be. Undo brings it back with the rest. */
export const drawingSchema = v.object({ id: v.string(), draft: mazeSchema, title: v.string() });
export type Drawing = v.InferOutput<typeof drawingSchema>;

/** Each step of `past` is checked only when Undo comes to it. */
const editorSchema = v.object({ work: drawingSchema, past: v.array(v.unknown()) });
export type EditorState = v.InferOutput<typeof editorSchema>;

export const BLANK_DRAFT = emptyDraft({ width: 16, height: 16 });

/** The work in the editor. It is stored with its history, so that no trial run, link or reload loses it. */
export const EDITOR = setting("editor", editorSchema, {
  work: { id: newId(), draft: BLANK_DRAFT, title: "" },
  past: [],
});

/** What was typed and has not been used yet. It outlasts other edits, a trial run and a reload. */
export const TYPED = setting<string | null>("editorText", v.nullable(v.string()), null);

export function drawingOf(text: string, id: string): Drawing {
  const { rows, title } = readMaze(text);
  return { id, draft: writeMaze({ title: "", rows }), title };
}

export function mazeOf({ draft, title }: Drawing): string {
  return titled(draft, title);
}

export function isBlank(drawing: Drawing): boolean {
  return mazeOf(drawing) === BLANK_DRAFT;
}

/** Whether a drawing is on the editor, or within reach of Undo. */
export function holds({ work, past }: EditorState, { draft, title }: Drawing): boolean {
  return [work, ...past].some((step) =>
    v.is(v.object({ draft: v.literal(draft), title: v.literal(title) }), step),
  );
}

/** Undo comes back to the drawing that was there. */
export function withDrawing(editor: EditorState, work: Drawing): EditorState {
  const isSame = work.draft === editor.work.draft && work.title === editor.work.title;
  return { work, past: isSame ? editor.past : [...editor.past, editor.work].slice(-UNDO_STEPS) };
}

export function undone({ work, past }: EditorState): EditorState {
  const previous = past.at(-1);
  return { work: v.is(drawingSchema, previous) ? previous : work, past: past.slice(0, -1) };
}

/** The drawing's earlier steps change too, so that undoing a stroke loses neither its name nor its identity. */
export function relabelled(
  { work, past }: EditorState,
  change: Partial<Pick<Drawing, "id" | "title">>,
): EditorState {
  const ownStep = v.object({ id: v.literal(work.id), title: v.literal(work.title) });
  return {
    work: { ...work, ...change },
    past: past.map((step) => (v.is(ownStep, step) ? { ...step, ...change } : step)),
  };
}

export function changeEditor(settings: Settings, change: (editor: EditorState) => EditorState): void {
  settings.set(EDITOR, change(settings.get(EDITOR)));
}

/** A text opens the saved maze that it spells out, or else the maze with this id. */
export function openMaze(settings: Settings, text: string, id: string = newId()): void {
  const drawing = drawingOf(text, id);
  const saved = savedMazes(settings).find((maze) => maze.text === mazeOf(drawing));
  changeEditor(settings, (editor) => withDrawing(editor, { ...drawing, id: saved?.id ?? drawing.id }));
}

/** Whether a text is this drawing, edited. Without a name to go by, one of another size is another maze. */
export function isEditOf({ draft, title }: Drawing, text: string): boolean {
  const [old, next] = [readMaze(draft), readMaze(text)];
  return title !== "" || (old.width === next.width && old.height === next.height);
}

/** Whether Save would add a second maze of this name. */
export function hasNamesake(work: Drawing, saved: readonly SavedMaze[]): boolean {
  const namesakes = saved.filter(({ text }) => text.startsWith(`${work.title.trim()}\n`));
  return namesakes.length > 0 && !namesakes.some(({ id, text }) => id === work.id || text === mazeOf(work));
}

/** The saved maze that the drawing came from, if it has another name now. Naming a nameless one is no change. */
export function renamedFrom(work: Drawing, saved: readonly SavedMaze[]): SavedMaze | undefined {
  const own = saved.find(({ id }) => id === work.id);
  if (!own || own.text === work.draft) return undefined;
  return readMaze(own.text).title === readMaze(mazeOf(work)).title ? undefined : own;
}

/** Under its old name a maze is saved over itself. Under a new one it is a copy, unless it is `renaming`. */
export function saveDrawing(settings: Settings, renaming = false): void {
  const { work } = settings.get(EDITOR);
  const saved = savedMazes(settings);
  if (saved.some(({ text }) => text === mazeOf(work))) return;
  const id = renamedFrom(work, saved) && !renaming ? newId() : work.id;
  changeEditor(settings, (editor) => relabelled(editor, { id }));
  setMaze(settings, id, mazeOf(work));
}
