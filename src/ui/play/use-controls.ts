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

/** With a phone between two players, the second has the half that is further up, or sideways further left. */
function seatAt(x: number, y: number): number {
  return (innerWidth > innerHeight ? x / innerWidth : y / innerHeight) < 0.5 ? 1 : 0;
}

/** Lets keys, and strokes anywhere on the surface, steer a session. */
export function useControls(session: Session, ref: RefObject<HTMLElement | null>): void {
  const { settings } = useApp();
  useLayoutEffect(() => {
    const surface = ref.current;
    if (!surface) return;
    const { game, run } = session.kept;
    const unit = (): number => (surface.querySelector(".field")?.clientWidth ?? 1) / run.state.width;
    const begin = (x: number, y: number): Stroke =>
      game.steering(run.config) === "free"
        ? dragStroke(x, y, unit, session.take)
        : swipeStroke(x, y, settings.get(SWIPE_REACH), fromSeat(seatAt(x, y), session.take));
    return together(
      watchKeyboard(settings.get(KEYS), actionsOf(session.kept), session.take),
      watchStrokes(surface, begin),
    );
  }, [session]);
}
