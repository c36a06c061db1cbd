import type { ComponentChildren, VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Theme } from "../../../../render/theme.ts";
import { themeIn } from "../../../../render/world-themes.ts";
import { WORLD_NAMES, type World, type WorldName } from "../../../../render/worlds.ts";
import { Art } from "../../../../ui/components/art.tsx";
import { mapOf } from "../../art/map.ts";
import { pathThrough, SWAY, trailOf, WORLD_HEIGHT } from "../../art/trail.ts";
import { watchView } from "../watch-view.ts";

/** On the map the Garden is a meadow, lighter than the land around a field. */
const MEADOW = { day: "#8fd25a", night: "#1c3f4c" } as const;

/** A world as the map shows it. A flat theme has none. */
export function worldOnMap(theme: Theme, name: WorldName): World | undefined {
  const { world } = themeIn(theme, name);
  return world?.name === "garden" ? { ...world, land: MEADOW[world.night ? "night" : "day"] } : world;
}

interface Props {
  readonly name: WorldName;
  /** It has come to the middle of the screen. */
  readonly onEnter: (name: WorldName) => void;
  /** Its stops, from the top down. */
  readonly children: ComponentChildren;
}

/** One world of the map. It has a picture only while it is near, since each takes megabytes. */
export function Region({ name, onEnter, children }: Props): VNode {
  const { theme } = useApp().look.value;
  const { t } = useTranslator();
  const ref = useRef<HTMLElement>(null);
  const [isNear, setNear] = useState(false);
  const index = WORLD_NAMES.indexOf(name);
  const [world, next] = [name, WORLD_NAMES[index + 1]].map((shown) => shown && worldOnMap(theme, shown));
  const path = useMemo(() => pathThrough(trailOf(index, SWAY.most)), []);
  const trail = useRef<HTMLDivElement>(null);
  const trailRoom = (): { left: number; width: number } => ({
    left: trail.current?.offsetLeft ?? 0,
    width: trail.current?.clientWidth ?? 0,
  });
  const load = useCallback(async () => (world ? mapOf(world, next, trailRoom) : () => {}), [theme]);
  useLayoutEffect(() => (ref.current ? watchView(ref.current, "60% 0px", setNear) : undefined), []);
  useLayoutEffect(
    () =>
      ref.current ? watchView(ref.current, "-50% 0px -49%", (isIn) => isIn && onEnter(name)) : undefined,
    [],
  );
  return (
    <section ref={ref} class="region" style={{ height: `${WORLD_HEIGHT}px`, backgroundColor: world?.land }}>
      <h2 class="unseen">{t(`world.${name}`)}</h2>
      <div class="trail" ref={trail}>
        <svg
          viewBox={`${-2 * SWAY.most} 0 ${4 * SWAY.most} ${WORLD_HEIGHT}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={path} />
        </svg>
      </div>
      {isNear && <Art load={load} class="scenery" />}
      <ol>{children}</ol>
    </section>
  );
}
