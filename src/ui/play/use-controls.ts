import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { watchKeyboard } from "../../input/keyboard.ts";
import { watchStrokes } from "../../input/strokes.ts";
import { dragStroke, type Stroke, swipeStroke } from "../../input/swipe.ts";
import { together } from "../../kit/listen.ts";
import { useApp } from "../hooks.ts";
import { KEYS, SWIPE_REACH } from "../preferences.ts";
import type { Session } from "./session.ts";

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
        : swipeStroke(x, y, settings.get(SWIPE_REACH), session.take);
    return together(
      watchKeyboard(settings.get(KEYS), game.actions(run.config), session.take),
      watchStrokes(surface, begin),
    );
  }, [session]);
}
