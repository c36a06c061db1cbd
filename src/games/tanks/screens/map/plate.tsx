import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { joined, nested } from "../../../../engine/message.ts";
import { Icon } from "../../../../ui/components/icon.tsx";
import type { Point } from "../../rules/geometry.ts";
import { DIFFICULTIES, type Difficulty, REGION_NAMES } from "../../rules/waves/choices.ts";
import { BOSSES } from "../../rules/waves/enemies/kind.ts";
import { Medal } from "../medal.tsx";
import "./plate.css";

const LOCK = "M7 12h10v8H7zM8 11V8a4 4 0 0 1 8 0v3M9 14.5h6v3H9z";

interface Props {
  readonly stage: number;
  readonly place: Point;
  readonly won: readonly Difficulty[];
  readonly isOpen: boolean;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function MedalRow({ won }: Pick<Props, "won">): VNode {
  const { t } = useTranslator();
  const names = joined(won.map((difficulty) => `tanks.difficulty.${difficulty}` as const));
  return (
    <span role="img" aria-label={t("tanks.map.medals", { count: won.length, names })}>
      {DIFFICULTIES.map((difficulty) => (
        <Medal key={difficulty} difficulty={difficulty} isWon={won.includes(difficulty)} />
      ))}
    </span>
  );
}

/** A stage's name, with its medals or with what opens it. */
export function Plate({ stage, place, won, isOpen, isChosen, onChoose }: Props): VNode {
  const { t } = useTranslator();
  const region = REGION_NAMES[stage - 1];
  const guard = isOpen ? undefined : BOSSES[stage - 2];
  return (
    <label class="choice plate" style={{ left: `${place.x}px`, top: `${place.y}px` }}>
      <input
        id={`stage-${stage}`}
        type="radio"
        name="stage"
        disabled={!isOpen}
        checked={isChosen}
        onChange={onChoose}
      />
      <span>
        {guard && <Icon path={LOCK} />}
        {t(region ? `tanks.region.${region}` : "tanks.map.endless")}
      </span>{" "}
      {guard && <small>{t("tanks.map.beat", { boss: nested(`tanks.boss.${guard}`) })}</small>}
      {region && isOpen && <MedalRow won={won} />}
    </label>
  );
}
