import * as v from "valibot";
import { checksum } from "../../../../engine/checksum.ts";
import { type Message, message } from "../../../../engine/message.ts";
import {
  type Conflict,
  type SettingsMerger,
  type SettingValues,
  valueIn,
} from "../../../../game/settings.ts";
import { newId } from "../../../../platform/device.ts";
import {
  type Drawing,
  drawingOf,
  drawingSchema,
  EDITOR,
  type EditorState,
  holds,
  isBlank,
  mazeOf,
  TYPED,
  withDrawing,
} from "./editor-state.ts";
import { SAVED_PREFIX, type Saved, SETUP, savedSchema, setupAfter } from "./saved.ts";

/** The settings of one device, as an import changes them. */
interface Merging {
  readonly own: SettingValues;
  readonly values: Map<string, unknown>;
  /** Its mazes, by id. */
  readonly mazes: Map<string, Saved>;
  editor: EditorState;
}

/** The text is checked when the maze is used. */
const filedSchema = v.object({ ...savedSchema.entries, text: v.string() });

function mazesIn(values: SettingValues): Map<string, Saved> {
  const mazes = new Map<string, Saved>();
  for (const [key, value] of values) {
    if (key.startsWith(SAVED_PREFIX) && v.is(filedSchema, value))
      mazes.set(key.slice(SAVED_PREFIX.length), value);
  }
  return mazes;
}

function idOfText({ mazes }: Merging, text: string): string | undefined {
  for (const [id, maze] of mazes) if (maze.text === text) return id;
  return undefined;
}

const latestOf = ({ versions }: Saved): string => versions.at(-1) ?? "";

/** Every version of a maze that the device has, or has gone on from. */
function versionsIn({ mazes }: Merging): Set<string> {
  return new Set([...mazes.values()].flatMap(({ versions }) => versions));
}

/** It takes the id of the drawing in the editor only if it is that drawing, so that no other is saved over it. */
function add(merging: Merging, maze: Saved): string {
  const { work } = merging.editor;
  const id = !merging.mazes.has(work.id) && mazeOf(work) === maze.text ? work.id : newId();
  merging.mazes.set(id, maze);
  merging.values.set(SAVED_PREFIX + id, maze);
  return id;
}

function setEditor(merging: Merging, editor: EditorState): void {
  merging.editor = editor;
  merging.values.set(EDITOR.key, editor);
}

/**
 * Puts a later version in the place of a maze: in the list, in the set-up and in the editor. A drawing that
 * has strayed from the old version keeps the old id, and so is saved beside the new one.
 */
function update(merging: Merging, oldId: string, maze: Saved): void {
  const { own, values, mazes, editor } = merging;
  const old = mazes.get(oldId)?.text ?? "";
  mazes.delete(oldId);
  values.set(SAVED_PREFIX + oldId, null);
  const id = idOfText(merging, maze.text) ?? add(merging, maze);
  const setup = setupAfter(valueIn(own, SETUP), old, maze.text);
  if (setup) values.set(SETUP.key, setup);
  if (!v.is(savedSchema, maze)) return;
  const isOld = (step: unknown): boolean =>
    v.is(drawingSchema, step) && step.id === oldId && mazeOf(step) === old;
  const renewed = <Step>(step: Step): Step | Drawing => (isOld(step) ? drawingOf(maze.text, id) : step);
  if ([editor.work, ...editor.past].some(isOld))
    setEditor(merging, { work: renewed(editor.work), past: editor.past.map(renewed) });
}

/** Later versions go first, since one may take away a text that the backup also has as another maze. */
function mergeSaved(merging: Merging, theirs: SettingValues): Message[] {
  const known = versionsIn(merging);
  const idsByVersion = new Map([...merging.mazes].map(([id, maze]) => [latestOf(maze), id]));
  const others: Saved[] = [];
  let [added, updated] = [0, 0];
  for (const maze of mazesIn(theirs).values()) {
    if (known.has(latestOf(maze))) continue;
    const earlier = maze.versions
      .map((version) => idsByVersion.get(version))
      .find((id) => id && merging.mazes.has(id));
    if (earlier) {
      update(merging, earlier, maze);
      updated += 1;
    } else others.push(maze);
  }
  const texts = new Set([...merging.mazes.values()].map(({ text }) => text));
  for (const maze of others.filter(({ text }) => !texts.has(text))) {
    add(merging, maze);
    added += 1;
  }
  return [
    ...(added > 0 ? [message("editor.mazesAdded", { count: added })] : []),
    ...(updated > 0 ? [message("editor.mazesUpdated", { count: updated })] : []),
  ];
}

/** The editor holds one drawing. If the player's own is unsaved too, the backup's goes among the saved mazes. */
function mergeDrawing(merging: Merging, theirs: SettingValues): Message[] {
  const { work } = valueIn(theirs, EDITOR);
  const text = mazeOf(work);
  const asSaved = { text, versions: [`drawing-${checksum(text)}`] };
  const isSaved = [...mazesIn(theirs).values()].some((maze) => maze.text === text);
  const isHere = holds(merging.editor, work);
  if (
    isBlank(work) ||
    isSaved ||
    isHere ||
    idOfText(merging, text) ||
    versionsIn(merging).has(latestOf(asSaved))
  )
    return [];
  // It is the player's unsaved drawing even if this backup has just brought its like among the saved ones.
  const before = valueIn(merging.own, EDITOR).work;
  if (!isBlank(before) && ![...mazesIn(merging.own).values()].some((maze) => maze.text === mazeOf(before))) {
    add(merging, asSaved);
    return ["editor.drawingSaved"];
  }
  const drawing: Drawing = {
    ...work,
    id: idOfText(merging, mazesIn(theirs).get(work.id)?.text ?? "") ?? newId(),
  };
  setEditor(merging, withDrawing(merging.editor, drawing));
  return ["editor.drawingOpened"];
}

function mergeTypedText({ own, values }: Merging, theirs: SettingValues): Conflict[] {
  const [mine, other] = [valueIn(own, TYPED), valueIn(theirs, TYPED)];
  if (other === null || other === mine) return [];
  if (mine !== null) return [{ key: TYPED.key, label: "editor.text" }];
  values.set(TYPED.key, other);
  return [];
}

/** An import deletes no maze, and replaces one only with a later version of itself. */
export const mazeMerger: SettingsMerger = {
  owns: (key) => key.startsWith(SAVED_PREFIX) || key === EDITOR.key || key === TYPED.key,
  merge(own, theirs) {
    const merging: Merging = { own, values: new Map(), mazes: mazesIn(own), editor: valueIn(own, EDITOR) };
    const notes = [...mergeSaved(merging, theirs), ...mergeDrawing(merging, theirs)];
    return { conflicts: mergeTypedText(merging, theirs), values: merging.values, notes };
  },
};
