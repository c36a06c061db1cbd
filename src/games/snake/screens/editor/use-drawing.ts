import { useRef } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useSetting } from "../../../../app/hooks.ts";
import type { Grid, Point } from "../../rules/grid.ts";
import { painted, resized, type Tool } from "../mazes/drafts.ts";
import { changeEditor, type Drawing, EDITOR, undone, withDrawing } from "../mazes/editor-state.ts";

export interface DrawingTools {
  readonly work: Drawing;
  readonly canUndo: boolean;
  undo(): void;
  /** `continuing` is false for the first cells of a stroke. */
  paint(tool: Tool, points: readonly Point[], continuing: boolean): void;
  /** Takes back the stroke that is under way. */
  cancelStroke(): void;
  resize(grid: Grid): void;
}

/** A stroke, or a row of changes of size. Each is one step for Undo. */
interface Gesture {
  readonly kind: "stroke" | "resize";
  /** The draft before it, and as it has left it so far. */
  readonly before: string;
  after: string;
  /** Whether it has changed anything, and so has a step to undo. */
  recorded: boolean;
}

export function useDrawing(): DrawingTools {
  const { settings } = useApp();
  const [{ work, past }] = useSetting(EDITOR);
  const last = useRef<Gesture>(undefined);

  function gestureOf(kind: Gesture["kind"], continuing: boolean): Gesture {
    const { draft } = settings.get(EDITOR).work;
    const goesOn = continuing && last.current?.kind === kind && last.current.after === draft;
    if (!goesOn || !last.current) last.current = { kind, before: draft, after: draft, recorded: false };
    return last.current;
  }

  function apply(gesture: Gesture, draft: string): void {
    if (draft === gesture.after) return;
    changeEditor(settings, (editor) => {
      const next = { ...editor.work, draft };
      return gesture.recorded ? { ...editor, work: next } : withDrawing(editor, next);
    });
    gesture.after = draft;
    gesture.recorded = true;
  }

  function undo(): void {
    last.current = undefined;
    changeEditor(settings, undone);
  }

  return {
    work,
    canUndo: past.length > 0,
    undo,
    cancelStroke: () => last.current?.recorded && undo(),
    paint(tool, points, continuing) {
      const stroke = gestureOf("stroke", continuing);
      apply(stroke, painted(stroke.after, tool, points, continuing ? stroke.before : undefined));
    },
    // Typing 28 passes through 20, so each size is cut from the drawing as it was before the first.
    resize(grid) {
      const resizing = gestureOf("resize", true);
      apply(resizing, resized(resizing.before, grid));
    },
  };
}
