import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { steer, useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { DIRECTIONS } from "../../../engine/direction.ts";
import type { Steering } from "../../../game/intent.ts";
import { watchDpad } from "../../../input/dpad.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import "./dpad.css";

export function Dpad({ steering }: { steering: Steering }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (pad.current ? watchDpad(pad.current, steering, (intent) => steer(app, intent)) : undefined),
    [steering],
  );
  return (
    <div class="dpad" data-tapped-blind ref={pad}>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          class="dpad-key"
          value={direction}
          aria-label={t(`app.${direction}`)}
        >
          <Icon path={ICONS.arrow} filled />
        </button>
      ))}
    </div>
  );
}
