import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../../engine/direction.ts";
import { watchDpad } from "../../input/dpad.ts";
import { ICONS, Icon } from "../components/icon.tsx";
import { useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import type { Session } from "./session.ts";

export function Dpad({ session }: { session: Session }): VNode {
  const { t } = useWords();
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { game, run } = session.kept;
    return pad.current ? watchDpad(pad.current, game.steering(run.config), session.take) : undefined;
  }, [session]);
  return (
    <div class="dpad" data-tapped-blind ref={pad}>
      {DIRECTIONS.map((direction) => (
        <button key={direction} type="button" value={direction} aria-label={t(messages[direction])}>
          <Icon path={ICONS.up} />
        </button>
      ))}
    </div>
  );
}
