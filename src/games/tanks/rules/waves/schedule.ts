import { SECOND } from "../battle.ts";
import { tablesOf } from "../revisions.ts";
import type { WavesEvent } from "./events.ts";
import { sweepShots } from "./field.ts";
import { dealOffer, isOffering } from "./offers.ts";
import { endlessFactor, isEndless } from "./progress.ts";
import { sendReserves, sendSquad, squadsOf } from "./squads.ts";
import type { WavesState } from "./state.ts";
import { bringBackTanks } from "./tank.ts";

/** Steps of quiet at the start of a wave. */
export const LULL = 75;
/** Steps after the lull in which no reserves come, so that a new kind of enemy is met alone. */
const STEPS_ALONE = 50;

function beginWave(state: WavesState, events: WavesEvent[]): void {
  state.wave += 1;
  state.isCleared = false;
  state.wreck = null;
  state.squads = squadsOf(state);
  state.lullUntil = state.clock + LULL;
  state.reservesAt = state.lullUntil + STEPS_ALONE;
  events.push({ type: "wave", wave: state.wave });
  bringBackTanks(state, events);
}

/** Nothing can hurt a tank from here to the next wave, so a player can let go to choose an upgrade. */
function clearWave(state: WavesState, steps: number, events: WavesEvent[]): void {
  state.isCleared = true;
  state.lullUntil = state.clock + steps;
  state.beams = [];
  state.bursts = [];
  sweepShots(state, events);
  events.push({ type: "cleared", wave: state.wave });
}

/** After a wave come a breather, then the victory or any offers, then the next wave. */
function endWave(state: WavesState, events: WavesEvent[]): void {
  const { breather, canBeWon, campaign } = tablesOf(state);
  if (breather && !state.isCleared) {
    clearWave(state, state.wreck ? breather.boss : breather.wave, events);
  } else if (canBeWon && state.wave === campaign.length && !isEndless(state)) {
    state.outcome = "won";
  } else {
    for (const tank of state.tanks) dealOffer(state, tank);
    if (isOffering(state)) events.push({ type: "offered" });
    else beginWave(state, events);
  }
}

/** Sends the next squad when it is due, and moves on when a wave is over. Reserves end with the last squad. */
export function runSchedule(state: WavesState, events: WavesEvent[]): void {
  if (isEndless(state)) state.endlessSteps += 1;
  const [squad] = state.squads;
  if (state.clock < state.lullUntil - (squad ? tablesOf(state).headStart : 0)) return;
  const clear = state.enemies.length === 0;
  if (!squad) {
    if (clear) endWave(state, events);
    return;
  }
  const waited = ((state.clock - state.squadAt) / SECOND) * endlessFactor(state);
  if (clear || (squad.after !== undefined && waited >= squad.after)) {
    state.squads.shift();
    sendSquad(state, squad);
  } else {
    sendReserves(state);
  }
}
