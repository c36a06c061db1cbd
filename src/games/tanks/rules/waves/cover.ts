import { pick, randomInt } from "../../../../engine/random.ts";
import { newId } from "../battle.ts";
import { areWithin, cameWithin, clamp, type Mover } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import { type Blow, blast, drop } from "./damage.ts";
import type { WavesEvent } from "./events.ts";
import { flyOn } from "./field.ts";
import { placesOf } from "./formations.ts";
import { bossOf, healthFactor, regionIndexOf, waveOf } from "./progress.ts";
import type { CoverKind } from "./regions/region.ts";
import { type Cover, FIELD, GROUND_PACE, TANK_RADIUS, type WavesState, type WaveTank } from "./state.ts";

const SHAPES: Readonly<Record<CoverKind, Pick<Cover, "size" | "stretch">>> = {
  crate: { size: 44, stretch: 0 },
  sandbags: { size: 36, stretch: 52 },
  barrel: { size: 36, stretch: 0 },
};
/** Keeps a group's middle this far from the sides. */
const MARGIN = 110;

export function addCover(state: WavesState, kind: CoverKind, x: number, y: number): Cover {
  const { coverHealth, crates } = tablesOf(state);
  const health = coverHealth[kind] * healthFactor(state);
  const pickupKind =
    kind === "crate" ? (crates.holds[randomInt(state.random, 0, crates.outOf - 1)] ?? null) : null;
  const piece = {
    ...SHAPES[kind],
    id: newId(state),
    kind,
    x,
    y,
    dx: 0,
    dy: GROUND_PACE,
    health,
    fullHealth: health,
    pickupKind,
  };
  state.cover.push(piece);
  return piece;
}

/** Cover comes down with the ground. A boss is met on open ground. */
export function moveCover(state: WavesState): void {
  state.cover = flyOn(state, state.cover);
  const wave = waveOf(state);
  const { cover, entry, stepsACoverGroup } = tablesOf(state);
  if (state.clock % stepsACoverGroup !== 1 || bossOf(state, wave)) return;
  const group = pick(state.random, cover[regionIndexOf(state, wave)] ?? []);
  if (!group) return;
  const middle = randomInt(state.random, MARGIN, FIELD.width - MARGIN);
  for (const { x, y } of placesOf(group.formation))
    addCover(state, group.kind, middle + x, y - entry - SHAPES[group.kind].size / 2);
}

/** The first piece that something of this radius has met in the last step. */
export function coverMet({ cover }: WavesState, mover: Mover, radius: number): Cover | undefined {
  return cover.find(({ x, y, dx, dy, size, stretch, health }) => {
    const reach = size / 2 + radius;
    if (health <= 0 || Math.abs(mover.y - y) > reach + Math.abs(mover.dy) + dy) return false;
    return cameWithin(mover, { x: clamp(mover.x, x - stretch / 2, x + stretch / 2), y, dx, dy }, reach);
  });
}

/** A barrel hurts the enemies and the cover around it, and never a tank. */
function explode(state: WavesState, barrel: Cover, by: Blow["by"], events: WavesEvent[]): void {
  const { radius, power } = tablesOf(state).barrel;
  const blow = { power: power * healthFactor(state), by };
  blast(state, barrel, radius, blow, events);
  for (const piece of state.cover)
    if (areWithin(piece, barrel, radius)) damageCover(state, piece, blow, events);
}

/** A piece that this breaks stays listed, without health, until the step ends. */
export function damageCover(state: WavesState, piece: Cover, blow: Blow, events: WavesEvent[]): void {
  if (piece.health <= 0) return;
  piece.health -= blow.power;
  if (piece.health > 0) {
    events.push({ type: "chipped", id: piece.id, x: piece.x, y: piece.y });
    return;
  }
  events.push({ type: "smashed", cover: piece });
  if (piece.pickupKind) drop(state, piece.pickupKind, piece);
  if (piece.kind === "barrel") explode(state, piece, blow.by, events);
}

/** Cover never stops a tank, which would tear it from under the finger that drags it. */
export function crushCover(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  const piece = coverMet(state, tank, TANK_RADIUS);
  if (piece) damageCover(state, piece, { power: piece.health, by: tank }, events);
}

export function stopShots(state: WavesState, events: WavesEvent[]): void {
  const stopped = state.shots.filter((shot) => {
    const piece = coverMet(state, shot, shot.size / 2);
    if (piece) damageCover(state, piece, { power: healthFactor(state), by: null }, events);
    return piece;
  });
  if (stopped.length > 0) state.shots = state.shots.filter((shot) => !stopped.includes(shot));
}
