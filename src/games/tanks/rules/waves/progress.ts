import { SECOND } from "../battle.ts";
import { tablesOf } from "../revisions.ts";
import { REGION_NAMES, type RegionName } from "./choices.ts";
import { BOSSES, type BossName } from "./enemies/kind.ts";
import type { WavesState } from "./state.ts";

// How far a run has come, and what that makes of its enemies.

type Revised = Pick<WavesState, "revision">;

export function wavesInRegion(state: Revised): number {
  return tablesOf(state).campaign.length / REGION_NAMES.length;
}

/** The wave that is being played or, at the start, is about to be. */
export function waveOf({ wave, firstWave }: WavesState): number {
  return Math.max(wave, firstWave);
}

/** From 0. Endless waves go round the regions again. */
export function regionIndexOf(state: Revised, wave: number): number {
  return Math.floor((wave - 1) / wavesInRegion(state)) % REGION_NAMES.length;
}

export function regionOf(state: WavesState): RegionName {
  return REGION_NAMES[regionIndexOf(state, waveOf(state))] ?? "dunes";
}

export function bossOf(state: Revised, wave: number): BossName | undefined {
  return wave % wavesInRegion(state) === 0 ? BOSSES[regionIndexOf(state, wave)] : undefined;
}

export function isEndless(state: WavesState): boolean {
  return waveOf(state) > tablesOf(state).campaign.length;
}

/** What endless play multiplies speeds, health and the rate of squads by. Warnings never get shorter. */
export function endlessFactor(state: WavesState): number {
  return 1 + tablesOf(state).endless.growth * Math.sqrt(state.endlessSteps / (60 * SECOND));
}

/** What the speeds of enemies and their shots are multiplied by. */
export function speedFactor(state: WavesState): number {
  const { first, growth } = tablesOf(state).pace;
  return endlessFactor(state) * (first + growth * (waveOf(state) - 1));
}

/** What health is multiplied by, so that it keeps up with a tank's upgrades. Bombs and barrels keep up with it. */
export function healthFactor(state: WavesState): number {
  const growth = 1 + tablesOf(state).healthGrowth * (waveOf(state) - 1);
  return state.tanks.length > 1 ? growth * tablesOf(state).coop.health : growth;
}
