import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { BadInput } from "../../../../engine/bad-input.ts";
import { DIRECTIONS, type Direction, isDirection, VECTORS } from "../../../../engine/direction.ts";
import { listen } from "../../../../platform/listen.ts";
import { Picture } from "../../../../ui/components/picture.tsx";
import type { Point } from "../../rules/grid.ts";
import { PIECE_MARKS } from "../../rules/maze-text.ts";
import { mazePicture } from "../../view/illustrations.ts";
import { lineBetween, toolOf } from "../mazes/drafts.ts";
import { placed } from "./fault-note.tsx";
import { watchPinch } from "./pinch.ts";
import { toolName } from "./tool-picker.tsx";
import "./drawing-board.css";

interface Props {
  readonly draft: string;
  /** Why it cannot be played. The cell that this names is ringed. */
  readonly fault: BadInput | undefined;
  /** `continuing` is false for the first cells of a stroke, which is what Undo goes back to. */
  readonly onPaint: (points: readonly Point[], continuing: boolean) => void;
  readonly onCancel: () => void;
  readonly onUndo: () => void;
}

/** A maze to paint on, by touch, mouse, keyboard or gamepad. */
export function DrawingBoard({ draft, fault, onPaint, onCancel, onUndo }: Props): VNode {
  const { t } = useTranslator();
  const { onPadPress } = useApp();
  const picture = useMemo(() => mazePicture(draft), [draft]);
  const { width, height } = picture;
  const board = useRef<HTMLButtonElement>(null);
  const stroke = useRef<Point | null>(null);
  /** Only those on the board count, since a thumb may rest beside it. */
  const fingers = useRef(new Set<number>()).current;
  const [wanted, setCursor] = useState<Point>([0, 0]);
  const inside = (x: number, y: number): Point => [
    Math.max(0, Math.min(width - 1, Math.floor(x))),
    Math.max(0, Math.min(height - 1, Math.floor(y))),
  ];
  const cursor = inside(...wanted);
  const [x, y] = cursor;
  const beside = (way: Direction): Point => inside(x + VECTORS[way][0], y + VECTORS[way][1]);

  // A gamepad moves the cursor while the board has the focus, and leaves the board at its edge.
  useLayoutEffect(() => {
    onPadPress.value = (_pad, control) => {
      if (document.activeElement !== board.current || !isDirection(control)) return false;
      setCursor(beside(control));
      return String(beside(control)) !== String(cursor);
    };
    return () => {
      onPadPress.value = null;
    };
  });

  useLayoutEffect(() => {
    const frame = board.current?.parentElement;
    return board.current && frame ? watchPinch(board.current, frame, width) : undefined;
  }, [width, height]);

  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const paintTo = ({ clientX, clientY }: PointerEvent): void => {
      const box = element.getBoundingClientRect();
      const from = stroke.current;
      const to = inside(
        ((clientX - box.left) / box.width) * width,
        ((clientY - box.top) / box.height) * height,
      );
      stroke.current = to;
      if (String(from) !== String(to)) onPaint(lineBetween(from ?? to, to), from !== null);
    };
    const takeBack = (): void => {
      if (stroke.current) onCancel();
      stroke.current = null;
    };
    return listen(element, {
      pointerdown(event) {
        if (event.button !== 0) return;
        element.setPointerCapture(event.pointerId);
        // A second finger begins a pinch, whose first finger did not mean to paint.
        if (fingers.add(event.pointerId).size > 1) takeBack();
        else paintTo(event);
      },
      pointermove: (event) => fingers.has(event.pointerId) && stroke.current && paintTo(event),
      pointercancel: takeBack,
      // Or Chromium would spend the tap after a quick stroke on stopping an unseen fling.
      touchmove: (event) => event.preventDefault(),
      lostpointercapture({ pointerId }) {
        fingers.delete(pointerId);
        stroke.current = null;
      },
      // A click without a pointer is Space or Enter.
      click: ({ detail }) => detail === 0 && onPaint([cursor], false),
      keydown(event) {
        if (event.key === "z" && (event.ctrlKey || event.metaKey)) return onUndo();
        const direction = DIRECTIONS.find((way) => event.key.toLowerCase() === `arrow${way}`);
        if (!direction || event.altKey || event.metaKey) return;
        event.preventDefault();
        const next = beside(direction);
        setCursor(next);
        if (event.shiftKey) onPaint([cursor, next], event.repeat);
      },
    });
  });

  const ringed = placed(fault);
  const mark = draft.split("\n")[y]?.[x] ?? "";
  const [tool, heading] = [toolOf(mark), PIECE_MARKS[mark]?.way];
  const name = t(tool === "erase" ? "editor.free" : toolName(tool));
  return (
    <>
      <div class="drawing-frame">
        <button
          type="button"
          class="drawing-board"
          dir="ltr"
          ref={board}
          aria-label={t("editor.grid")}
          style={{ "--columns": width, "--rows": height, "--x": x, "--y": y }}
        >
          <Picture picture={picture} />
          {ringed && <i style={{ "--x": ringed.column - 1, "--y": ringed.row - 1 }} />}
        </button>
      </div>
      <p class="unseen" aria-live="polite">
        {t("editor.cursor", {
          column: x + 1,
          row: y + 1,
          contents: heading ? t("editor.facing", { name, heading }) : name,
        })}
      </p>
    </>
  );
}
