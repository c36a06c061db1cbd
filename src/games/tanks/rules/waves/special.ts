import { areWithin } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import type { WavesEvent } from "./events.ts";
import { sweepShots } from "./field.ts";
import { healthFactor, waveOf } from "./progress.ts";
import { turn } from "./rays.ts";
import { addShell, muzzleOf } from "./shells.ts";
import type { WavesState, WaveTank } from "./state.ts";

export const BARRAGE_STEPS = 60;
/** Enemy shots within this many pixels of the tank are swept away for as long as the barrage lasts. */
export const BARRAGE_REACH = 220;
const STEPS_A_PAIR = 6;

export function addCharge(state: WavesState, tank: WaveTank, kills: number, events: WavesEvent[]): void {
  const { killsACharge } = tablesOf(state);
  if (killsACharge === null || tank.charge === 1) return;
  const needed = killsACharge.first + killsACharge.growth * (waveOf(state) - 1);
  const charge = tank.charge + (kills * tank.chargeRate) / needed;
  // The sum of a whole charge's fractions may fall just short of 1.
  tank.charge = charge > 0.999999 ? 1 : charge;
  if (tank.charge === 1) events.push({ type: "charged", seat: tank.seat });
}

export function startBarrage(tank: WaveTank): boolean {
  if (tank.charge < 1) return false;
  tank.charge = 0;
  tank.barrageLeft = BARRAGE_STEPS;
  return true;
}

export function followBarrage(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  if (tank.barrageLeft === 0) return;
  if (tank.barrageLeft === BARRAGE_STEPS) events.push({ type: "barrage", seat: tank.seat });
  sweepShots(state, events, (shot) => areWithin(shot, tank, BARRAGE_REACH));
  if (tank.barrageLeft % STEPS_A_PAIR === 0) {
    const notches = 2 + 3 * ((tank.barrageLeft / STEPS_A_PAIR) % 3);
    const power = tablesOf(state).barragePower * healthFactor(state);
    for (const side of [-1, 1]) addShell(state, tank, "barrage", turn(muzzleOf(tank), side * notches), power);
  }
  tank.barrageLeft -= 1;
}
