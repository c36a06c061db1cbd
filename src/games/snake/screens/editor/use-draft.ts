import * as v from "valibot";
import { setting } from "../../../../kit/setting.ts";
import { useApp, useSetting } from "../../../../ui/hooks.ts";
import { readMaze } from "../../rules/maze-text.ts";
import { mazeSchema } from "../mazes/saved.ts";
import { emptyDraft } from "./drafting.ts";

const UNDO_STEPS = 30;

const workSchema = v.object({ draft: mazeSchema, title: v.string() });
export type Work = v.InferOutput<typeof workSchema>;

export const BLANK: Work = { draft: emptyDraft({ width: 16, height: 16 }), title: "" };

const DESK = setting(
  "editor",
  v.object({
    work: workSchema,
    /** Each is checked only when Undo comes to it. */
    past: v.array(v.unknown()),
    /** The maze that was last opened or saved. */
    source: v.string(),
  }),
  { work: BLANK, past: [], source: "" },
);

export function workOn(text: string): Work {
  const { rows, title } = readMaze(text);
  return { draft: rows.join("\n"), title };
}

export interface Drafting {
  readonly work: Work;
  readonly source: string;
  /** Unless `continuing`, Undo comes back to the work as it was before this. */
  change(edit: (work: Work) => Partial<Work>, continuing?: boolean): void;
  /** Earlier steps take the name too, so that undoing a stroke does not lose it. */
  rename(title: string): void;
  setSource(maze: string): void;
  readonly canUndo: boolean;
  undo(): void;
}

/** The work in the editor. It is stored with its history, so that no trial run, link or reload loses it. */
export function useDraft(): Drafting {
  const { settings } = useApp();
  const [{ work, past, source }] = useSetting(DESK);
  const update = (changed: (desk: typeof DESK.initial) => Partial<typeof DESK.initial>): void => {
    const desk = settings.get(DESK);
    settings.set(DESK, { ...desk, ...changed(desk) });
  };
  return {
    work,
    source,
    change: (edit, continuing = false) =>
      update((desk) => ({
        work: { ...desk.work, ...edit(desk.work) },
        past: continuing ? desk.past : [...desk.past, desk.work].slice(-UNDO_STEPS),
      })),
    rename: (title) =>
      update((desk) => {
        const namesake = v.object({ title: v.literal(desk.work.title) });
        return {
          work: { ...desk.work, title },
          past: desk.past.map((step) => (v.is(namesake, step) ? { ...step, title } : step)),
        };
      }),
    setSource: (maze) => update(() => ({ source: maze })),
    canUndo: past.length > 0,
    undo: () =>
      update((desk) => {
        const previous = desk.past.at(-1);
        return { work: v.is(workSchema, previous) ? previous : desk.work, past: desk.past.slice(0, -1) };
      }),
  };
}
