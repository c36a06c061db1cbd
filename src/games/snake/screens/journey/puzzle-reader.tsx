import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslator } from "../../../../app/hooks.ts";
import { DIRECTIONS } from "../../../../engine/direction.ts";
import { joined } from "../../../../engine/message.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { cellWords } from "../../definition/board-words.ts";
import { narrate, placeOf } from "../../definition/narration.ts";
import { goalOf, progressOf } from "../../rules/journey/goal.ts";
import { afterMove } from "../../rules/journey/step.ts";
import { headOf } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";

type Props = Pick<LevelProps<SnakeState>, "state">;

/** The board as a table, which a screen reader can walk cell by cell. */
function BoardTable({ state: now }: Props): VNode {
  const { t } = useTranslator();
  const state = now();
  const words = cellWords(state);
  const { width, height } = state;
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  return (
    <table aria-label={t("journey.board")}>
      <tbody>
        {upTo(height).map((y) => (
          <tr key={y}>
            {upTo(width).map((x) => (
              <td key={x}>{t(words[y * width + x] ?? "journey.cell.empty")}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Says where each move has led, and shows when there is no way on. */
export function PuzzleReader({ state: now, isPaused }: Props & { isPaused: boolean }): VNode {
  const { t } = useTranslator();
  const state = now();
  const { level } = state;
  const keys = useRef<HTMLButtonElement>(null);
  /** The count is a key, so that the same words are read again. */
  const [described, setDescribed] = useState<{ after: string; count: number }>();
  const last = useRef({ text: "", isStuck: false });
  useLayoutEffect(() => void (isPaused || keys.current?.focus({ preventScroll: true })), [isPaused]);
  if (level && !level.isMoving) {
    const open = DIRECTIONS.filter((way) => afterMove(state, way));
    const text = t("journey.afterMove", {
      moves: level.moves,
      ...placeOf(state, headOf(state.snakes[0])),
      value: progressOf(state, level),
      most: goalOf(level.number),
      count: open.length,
      ways: joined(open.map((way) => `app.${way}` as const)),
    });
    last.current = { text, isStuck: open.length === 0 };
  }
  return (
    <>
      {last.current.isStuck && <p class="dead-end">{t("journey.deadEnd")}</p>}
      <div class="unseen">
        {/* Within it, a screen reader passes the arrow keys on. */}
        <div role="application" aria-label={t("journey.puzzleKeys")}>
          <button
            type="button"
            ref={keys}
            onClick={() => setDescribed({ after: last.current.text, count: (described?.count ?? 0) + 1 })}
          >
            {t("journey.describe")}
          </button>
        </div>
        <p aria-live="polite" aria-atomic="true">
          {described?.after === last.current.text ? (
            <span key={described.count}>{t(narrate(state))}</span>
          ) : (
            last.current.text
          )}
        </p>
        <BoardTable state={now} />
      </div>
    </>
  );
}
