import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Artwork } from "../../../../render/artwork.ts";
import { watchSize } from "../../../../render/canvas.ts";
import { Art } from "../../../../ui/components/art.tsx";
import { enemyDesign, tankDesign } from "../../art/designs.ts";
import { layOutMap, type MapLayout } from "../../art/map-layout.ts";
import { ENDLESS_STAGE, type Medals, medalsAt } from "../../definition/progress.ts";
import { BOSSES } from "../../rules/waves/enemies/kind.ts";
import { Toy } from "../toy.tsx";
import { Plate } from "./plate.tsx";
import "./islands.css";

interface Props {
  readonly medals: Medals | undefined;
  readonly stage: number;
  readonly players: number;
  readonly isOpen: (stage: number) => boolean;
  readonly onChoose: (stage: number) => void;
}

async function loadSea(): Promise<Artwork> {
  return (await import("../../art/map.ts")).sea;
}

function Flag(): VNode {
  return (
    <svg class="flag" viewBox="-8 -44 42 50" aria-hidden="true">
      <ellipse rx="6" ry="3.5" />
      <path d="M1.5-37Q9-41 16-37T30-37V-20Q23-16 16-20T1.5-20z" class="cloth" />
      <rect x="-2" y="-40" width="4" height="40" rx="2" />
      <path d="M10-29l4 4.5 8-8" class="tick" />
    </svg>
  );
}

function Scene({
  layout,
  medals,
  stage,
  players,
  isOpen,
  onChoose,
}: Props & { layout: MapLayout; medals: Medals }): VNode {
  const { stops } = layout;
  const load = useCallback(async () => (await import("../../art/map.ts")).archipelago(layout), [layout]);
  const here = stops[stage - 1]?.island;
  const plates = stops.map(({ plate }, index) => (
    <Plate
      key={BOSSES[index]}
      stage={index + 1}
      place={plate}
      won={medalsAt(medals, index + 1)}
      isOpen={isOpen(index + 1)}
      isChosen={stage === index + 1}
      onChoose={() => onChoose(index + 1)}
    />
  ));
  return (
    <>
      <Art load={load} />
      <svg class="plain-route" aria-hidden="true">
        <polyline points={stops.map(({ island: { x, y } }) => `${x},${y}`).join(" ")} />
      </svg>
      {stops.map(({ island }, index) => {
        const boss = BOSSES[index];
        return (
          // A second, larger target for what the plate does.
          <label
            key={boss}
            class="island"
            style={{ left: `${island.x}px`, top: `${island.y}px` }}
            for={`stage-${index + 1}`}
          >
            {boss && <Toy design={enemyDesign(boss)} name={boss} class="boss" />}
            {medalsAt(medals, index + 1).length > 0 && <Flag />}
          </label>
        );
      })}
      {here && (
        <div class="convoy" style={{ translate: `${here.x}px ${here.y}px` }}>
          {[0, 1].slice(0, players).map((seat) => (
            <Toy key={seat} design={tankDesign({}, seat)} name={`tank ${seat}`} />
          ))}
        </div>
      )}
      {/* In the order in which they are seen, which arrow keys follow. */}
      {layout.climbs ? plates.toReversed() : plates}
    </>
  );
}

/** The regions as islands, laid out to fill whatever room they have. Endless play joins them once it is open. */
export function Islands(props: Props): VNode {
  const { t } = useTranslator();
  const box = useRef<HTMLFieldSetElement>(null);
  const [size, setSize] = useState<[width: number, height: number]>();
  useLayoutEffect(() => {
    const element = box.current;
    return element
      ? watchSize(element, () => setSize([element.clientWidth, element.clientHeight]))
      : undefined;
  }, []);
  const count = props.isOpen(ENDLESS_STAGE) ? ENDLESS_STAGE : BOSSES.length;
  const layout = useMemo(() => size && layOutMap(...size, count), [size, count]);
  const style = layout && { "--unit": `${layout.scale}px`, "--plate-text": `${layout.lettering}px` };
  return (
    <>
      <Art load={loadSea} class="scenery" />
      <fieldset class="islands" dir="ltr" ref={box} style={style}>
        <legend class="unseen">{t("tanks.map.region")}</legend>
        {layout && props.medals && <Scene {...props} layout={layout} medals={props.medals} />}
      </fieldset>
    </>
  );
}
