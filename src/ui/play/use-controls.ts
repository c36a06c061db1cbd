import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { watchKeyboard } from "../../input/keyboard.ts";
import { watchStrokes } from "../../input/strokes.ts";
import { dragStroke, type Stroke, swipeStroke } from "../../input/swipe.ts";
import { fromSeat } from "../../kit/intent.ts";
import { together } from "../../kit/listen.ts";
import { useApp } from "../hooks.ts";
import { KEYS, SWIPE_REACH } from "../preferences.ts";
import { actionsOf } from "./launch.ts";
import type { Session } from "./session.ts";

/** With a phone between two players, the second has all that is above the field's middle, or sideways to its left. */
function seatAt(field: DOMRect, x: number, y: number): number {
  const beyondMiddle =
    innerWidth > innerHeight ? x - field.x - field.width / 2 : y - field.y - field.height / 2;
  return beyondMiddle < 0 ? 1 : 0;
}

/** Lets keys, and strokes anywhere on the surface, steer a session. */
export function useControls(session: Session, ref: RefObject<HTMLElement | null>): void {
  const { settings } = useApp();
  useLayoutEffect(() => {
    const surface = ref.current;
    if (!surface) return;
    const { game, run } = session.kept;
    const field = (): DOMRect => (surface.querySelector(".field") ?? surface).getBoundingClientRect();
    const unit = (): number => field().width / run.state.width;
    const begin = (x: number, y: number, finger: number): Stroke =>
      game.steering(run.config) === "free"
        ? dragStroke(x, y, unit, session.take, finger)
        : swipeStroke(x, y, settings.get(SWIPE_REACH), fromSeat(seatAt(field(), x, y), session.take));
    return together(
      watchKeyboard(settings.get(KEYS), actionsOf(session.kept), session.take),
      watchStrokes(surface, begin),
    );
  }, [session]);
}
