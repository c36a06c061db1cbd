import type { VNode } from "preact";
import { enemyDesign, tankDesign } from "../../art/designs.ts";
import { regionsWon } from "../../definition/progress.ts";
import type { TanksState } from "../../rules/index.ts";
import { BOSSES } from "../../rules/waves/enemies/kind.ts";
import { RegionMedal } from "../medal.tsx";
import { Toy } from "../toy.tsx";
import "./finale.css";

/** The tanks as the players built them, on a podium among the toppled bosses and under the run's medals. */
export function Finale({ state }: { state: TanksState }): VNode | null {
  if (state.mode !== "waves") return null;
  const { difficulty, tanks } = state;
  return (
    <div class="parade" dir="ltr">
      <div>
        <div class="toppled">
          {BOSSES.map((boss) => (
            <Toy key={boss} design={enemyDesign(boss)} name={boss} />
          ))}
        </div>
        <div class="podium">
          {tanks.map(({ seat, upgrades }) => (
            <Toy key={seat} design={tankDesign(upgrades, seat)} name={`tank ${seat}`} />
          ))}
        </div>
        <div class="honours">
          {regionsWon(state).map((region) => (
            <RegionMedal key={region} region={region} difficulty={difficulty} />
          ))}
        </div>
      </div>
    </div>
  );
}
