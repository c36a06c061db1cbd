import * as v from "valibot";
import { type Settings, setting } from "../../../../kit/setting.ts";
import { newId } from "../../../../storage/records.ts";
import { readMaze } from "../../rules/maze-text.ts";
import { mazeSchema, type SavedMaze, savedMazes, setMaze } from "../mazes/saved.ts";
import { emptyDraft, titled } from "./drafting.ts";

const UNDO_STEPS = 30;

/** `id` is that of the saved maze which the drawing is, or will be. Undo brings it back with the rest. */
export const drawingSchema = v.object({ id: v.string(), draft: mazeSchema, title: v.string() });
export type Drawing = v.InferOutput<typeof drawingSchema>;

/** Each step of `past` is checked only when Undo comes to it. */
const deskSchema = v.object({ work: drawingSchema, past: v.array(v.unknown()) });
export type Desk = v.InferOutput<typeof deskSchema>;

export const BLANK_DRAFT = emptyDraft({ width: 16, height: 16 });

/** The work in the editor. It is stored with its history, so that no trial run, link or reload loses it. */
export const DESK = setting("editor", deskSchema, {
  work: { id: newId(), draft: BLANK_DRAFT, title: "" },
  past: [],
});

/** What was typed and has not been used yet. It outlasts other edits, a trial run and a reload. */
export const TYPED = setting<string | null>("editorText", v.nullable(v.string()), null);

export function drawingOf(text: string, id: string): Drawing {
  const { rows, title } = readMaze(text);
  return { id, draft: rows.join("\n"), title };
}

export function mazeOf({ draft, title }: Drawing): string {
  return titled(draft, title);
}

export function isBlank(drawing: Drawing): boolean {
  return mazeOf(drawing) === BLANK_DRAFT;
}

/** Whether a drawing is on the desk, or within reach of Undo. */
export function holds({ work, past }: Desk, { draft, title }: Drawing): boolean {
  return [work, ...past].some((step) =>
    v.is(v.object({ draft: v.literal(draft), title: v.literal(title) }), step),
  );
}

/** Undo comes back to the drawing that was there. */
export function withDrawing(desk: Desk, work: Drawing): Desk {
  const isSame = work.draft === desk.work.draft && work.title === desk.work.title;
  return { work, past: isSame ? desk.past : [...desk.past, desk.work].slice(-UNDO_STEPS) };
}

export function undone({ work, past }: Desk): Desk {
  const previous = past.at(-1);
  return { work: v.is(drawingSchema, previous) ? previous : work, past: past.slice(0, -1) };
}

/** The drawing's earlier steps change too, so that undoing a stroke loses neither its name nor its identity. */
export function relabelled({ work, past }: Desk, change: Partial<Pick<Drawing, "id" | "title">>): Desk {
  const ownStep = v.object({ id: v.literal(work.id), title: v.literal(work.title) });
  return {
    work: { ...work, ...change },
    past: past.map((step) => (v.is(ownStep, step) ? { ...step, ...change } : step)),
  };
}

export function changeDesk(settings: Settings, change: (desk: Desk) => Desk): void {
  settings.set(DESK, change(settings.get(DESK)));
}

/** A text opens the saved maze that it spells out, or else the maze with this id. */
export function openMaze(settings: Settings, text: string, id: string = newId()): void {
  const drawing = drawingOf(text, id);
  const saved = savedMazes(settings).find((maze) => maze.text === mazeOf(drawing));
  changeDesk(settings, (desk) => withDrawing(desk, { ...drawing, id: saved?.id ?? drawing.id }));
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
  const { work } = settings.get(DESK);
  const saved = savedMazes(settings);
  if (saved.some(({ text }) => text === mazeOf(work))) return;
  const id = renamedFrom(work, saved) && !renaming ? newId() : work.id;
  changeDesk(settings, (desk) => relabelled(desk, { id }));
  setMaze(settings, id, mazeOf(work));
}
