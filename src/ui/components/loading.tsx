import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { loadAllGames } from "../../app/games.ts";
import { useLoaded, useTranslator } from "../../app/hooks.ts";
import type { Game } from "../../game/game.ts";
import { listen, together } from "../../platform/listen.ts";
import { Problem } from "./problem.tsx";

interface Props<Part> {
  readonly children: (part: Part) => ComponentChildren;
}

interface CodeProps<Part> extends Props<Part> {
  readonly load: () => Promise<Part>;
  readonly meanwhile?: ComponentChildren;
}

/** Shows a screen once the code for it has arrived, or says that it has not. */
export function WithCode<Part>({ load, meanwhile, children }: CodeProps<Part>): VNode {
  const { t } = useTranslator();
  const part = useLoaded(() => load().catch(() => null), []);
  if (part !== null) return <>{part ? children(part) : meanwhile}</>;
  return (
    <Problem title="app.crashed" cause="error.notLoaded">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </button>
    </Problem>
  );
}

export function WithGames({ children }: Props<readonly Game[]>): VNode {
  const app = useApp();
  return <WithCode load={() => loadAllGames(app)}>{children}</WithCode>;
}

/**
 * While a run waits for the play screen's code, this keeps what keys and fingers do, and repeats it on that
 * screen. A stroke that is still under way then goes on there. Returns the surface to swipe on meanwhile.
 */
export function useEarlyInput(isWaiting: boolean): VNode | null {
  const { session } = useApp();
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    const kept: Event[] = [];
    const key = (event: KeyboardEvent): unknown => kept.push(new KeyboardEvent(event.type, event));
    const pointer = ({ type, pointerId, button, clientX, clientY }: PointerEvent): unknown =>
      kept.push(new PointerEvent(type, { pointerId, button, clientX, clientY, bubbles: true }));
    const unlisten = listen(window, {
      keydown: key,
      keyup: key,
      pointerdown: pointer,
      pointermove: pointer,
      pointerup: pointer,
    });
    const screens = new MutationObserver(() => {
      const screen = document.querySelector("main");
      if (!screen || !session.peek()) return;
      stop();
      for (const event of kept) screen.dispatchEvent(event);
    });
    screens.observe(document.body, { childList: true, subtree: true });
    const stop = together(unlisten, () => screens.disconnect());
    return stop;
  }, []);
  if (!isWaiting) return null;
  return (
    <div
      style="position: fixed; inset: 0; touch-action: none"
      onTouchMove={(event) => event.preventDefault()}
    />
  );
}
