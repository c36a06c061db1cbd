import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { nested } from "../../../../engine/message.ts";
import { enemyDesign, upgradeDesign } from "../../art/designs.ts";
import { ENDLESS_STAGE, firstStageOf, isCampaign, regionsWon } from "../../definition/progress.ts";
import { clamp } from "../../rules/geometry.ts";
import type { TanksState } from "../../rules/index.ts";
import { REGION_NAMES, UPGRADE_NAMES } from "../../rules/waves/choices.ts";
import { BOSSES } from "../../rules/waves/enemies/kind.ts";
import { waveOf, wavesInRegion } from "../../rules/waves/progress.ts";
import type { WavesState, WaveTank } from "../../rules/waves/state.ts";
import { RegionMedal } from "../medal.tsx";
import { Toy } from "../toy.tsx";
import "./report.css";

/** The road past the four bosses, filled as far as the run came, with a medal on each that it beat. */
function Road({ state }: { state: WavesState }): VNode {
  const { difficulty } = state;
  const won = regionsWon(state);
  const regionsCome = waveOf(state) / wavesInRegion(state);
  return (
    <div class="road">
      {BOSSES.map((boss, index) => {
        const region = won.find((name) => name === REGION_NAMES[index]);
        const share = clamp(regionsCome - index, 0, 1);
        return (
          <span key={boss} class={share === 1 ? "met" : ""} style={{ "--filled": share }}>
            <Toy design={enemyDesign(boss)} name={boss} class="boss" />
            {region && <RegionMedal region={region} difficulty={difficulty} />}
          </span>
        );
      })}
    </div>
  );
}

function Parts({ tank: { upgrades } }: { tank: WaveTank }): VNode | null {
  const { t, number } = useTranslator();
  const parts = UPGRADE_NAMES.flatMap((name) => (upgrades[name] ? { name, level: upgrades[name] } : []));
  if (parts.length === 0) return null;
  return (
    <ul class="parts" aria-label={t("tanks.result.parts")}>
      {parts.map(({ name, level }) => {
        const label = t("tanks.result.part", { name: nested(`tanks.upgrade.${name}.name`), level });
        return (
          <li key={name} title={label}>
            <Toy design={upgradeDesign(name)} name={name} />
            <span class="unseen">{label}</span>
            {level > 1 && <b aria-hidden="true">{number(level)}</b>}
          </li>
        );
      })}
    </ul>
  );
}

/** How far a run of the campaign came, and with what. */
export function Report({ state }: { state: TanksState }): VNode | null {
  if (state.mode !== "waves" || !isCampaign(state)) return null;
  return (
    <div class="campaign-report">
      {state.outcome !== "won" && firstStageOf(state) !== ENDLESS_STAGE && <Road state={state} />}
      {state.tanks.map((tank) => (
        <Parts key={tank.seat} tank={tank} />
      ))}
    </div>
  );
}
