import type { VNode } from "preact";
import { DIRECTIONS, type Direction, VECTORS } from "../../../../engine/direction.ts";
import { hasTouchScreen } from "../../../../platform/device.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { lessonOf } from "../../rules/journey/lesson.ts";
import { facing } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";
import "./coach.css";

/** A turn is shown from this many cells before it. */
const NOTICE_CELLS = 2;

const HAND = "M22 46V12a8 8 0 0 1 16 0v20l21 4q9 2 8 12l-3 20q-1 8-10 8H32q-6 0-9-5L6 47q-3-6 2-9t9 2z";

/** The direction that the player should give now, if any. */
function wantedWay(state: SnakeState): Direction | undefined {
  const route = lessonOf(state);
  if (!state.level?.isMoving) return route[0]?.way;
  return route.slice(0, NOTICE_CELLS + 1).find(({ way }) => way !== facing(state.snakes[0]))?.way;
}

/** A thumb that shows the swipe or, without a touch screen, the arrow keys with one going down. */
export function Coach({ state }: { state: SnakeState }): VNode | null {
  const way = wantedWay(state);
  if (!way) return null;
  const [dx, dy] = VECTORS[way];
  return (
    <div key={way} class="coach" data-way={way} style={{ "--dx": dx, "--dy": dy }} aria-hidden="true">
      {hasTouchScreen() ? (
        <div class="swipe">
          <i />
          <svg viewBox="0 0 72 80" aria-hidden="true">
            <path d={HAND} />
          </svg>
        </div>
      ) : (
        DIRECTIONS.map((key) => (
          <kbd key={key} class={`${key} ${key === way ? "wanted" : ""}`}>
            <Icon path={ICONS.arrow} filled />
          </kbd>
        ))
      )}
    </div>
  );
}
