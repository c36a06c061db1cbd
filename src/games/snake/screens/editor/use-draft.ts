import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { setting } from "../../../../kit/setting.ts";
import { useSetting } from "../../../../ui/hooks.ts";
import { readMaze } from "../../rules/maze-text.ts";
import { mazeSchema } from "../mazes/saved.ts";
import { emptyDraft } from "./drafting.ts";

const UNDO_STEPS = 200;

const workSchema = v.object({
  draft: mazeSchema,
  title: v.string(),
  /** The maze that this was opened from or last saved as. */
  source: v.string(),
});
export type Work = v.InferOutput<typeof workSchema>;

export const BLANK: Work = { draft: emptyDraft({ width: 16, height: 16 }), title: "", source: "" };
const WORK = setting("editor", workSchema, BLANK);

export function workOn(text: string): Work {
  const { rows, title } = readMaze(text);
  return { draft: rows.join("\n"), title, source: text };
}

export interface Drafting {
  readonly work: Work;
  /** Unless `continuing`, Undo comes back to the work as it was before this. */
  change(edit: (work: Work) => Partial<Work>, continuing?: boolean): void;
  readonly undo: (() => void) | undefined;
}

/** The work in the editor. It is stored as it changes, so that it survives a trial run or a reload. */
export function useDraft(opened: Work | undefined): Drafting {
  const [stored, store] = useSetting(WORK);
  const [{ work, past }, setHistory] = useState(
    opened ? { work: opened, past: [stored] } : { work: stored, past: [] as Work[] },
  );
  useLayoutEffect(() => {
    if (work !== stored) store(work);
  }, [work]);
  const previous = past.at(-1);
  return {
    work,
    change: (edit, continuing = false) =>
      setHistory((now) => ({
        work: { ...now.work, ...edit(now.work) },
        past: continuing ? now.past : [...now.past.slice(-UNDO_STEPS), now.work],
      })),
    undo: previous && (() => setHistory({ work: previous, past: past.slice(0, -1) })),
  };
}
