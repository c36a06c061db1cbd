import { pick, randomInt } from "../../../../engine/random.ts";
import { SECOND } from "../battle.ts";
import { tablesOf } from "../revisions.ts";
import { addEnemy, BOSS_POST } from "./enemy.ts";
import { placesOf, type Squad } from "./formations.ts";
import { BOSSES, type BossName, isBoss, KINDS } from "./kinds.ts";
import { FIELD, pressure, type WavesEvent, type WavesState } from "./state.ts";

/** Steps of quiet at the start of a wave. */
export const LULL = 75;
/** Heights at which a squad's front row stops to attack. */
const POSTS = [110, 170, 230] as const;
const BOSS_EVERY = 5;
const ENDLESS_SQUADS = 9;

export function bossOf(wave: number): BossName | undefined {
  return wave % BOSS_EVERY === 0 ? BOSSES[(wave / BOSS_EVERY - 1) % BOSSES.length] : undefined;
}

function endlessWave(state: WavesState): Squad[] {
  const boss = bossOf(state.wave);
  if (boss) return [{ kind: boss, formation: "one", pickupKind: "life" }];
  const { campaign } = tablesOf(state);
  // The campaign's second half, where every kind is known.
  const pool = campaign
    .slice(campaign.length / 2)
    .flat()
    .filter((squad) => !isBoss(squad));
  return Array.from({ length: ENDLESS_SQUADS }, () => pick(state.random, pool))
    .filter((squad) => squad !== undefined)
    .map((squad) => ({ ...squad, after: 2.5 }));
}

function beginWave(state: WavesState): WavesEvent {
  state.wave += 1;
  state.squads = [...(tablesOf(state).campaign[state.wave - 1] ?? endlessWave(state))];
  state.lullUntil = state.tick + LULL;
  return { type: "wave", wave: state.wave };
}

function freePost({ random, enemies }: WavesState): number {
  const free = POSTS.filter((height) =>
    enemies.every(({ post }) => post === null || Math.abs(post - height) > 30),
  );
  return pick(random, free) ?? POSTS[0];
}

/** The seed mirrors squads and varies their posts and timing, so that no two runs are quite alike. */
function sendSquad(state: WavesState, squad: Squad): void {
  const { random } = state;
  const { size, attacks } = KINDS[squad.kind];
  const side = state.wave > 1 && randomInt(random, 0, 1) === 1 ? -1 : 1;
  const frontPost = isBoss(squad) ? BOSS_POST : freePost(state);
  const places = placesOf(squad);
  for (const [index, place] of places.entries()) {
    const x = FIELD.width / 2 + side * ((squad.x ?? 0) + place.x);
    const enemy = addEnemy(state, squad.kind, { x, y: place.y - size / 2 });
    enemy.vx = (side * (squad.drift ?? 0)) / SECOND;
    if (index === places.length - 1) enemy.pickupKind = squad.pickupKind ?? null;
    if (!attacks) continue;
    enemy.post = frontPost + place.y;
    enemy.rest = randomInt(random, 5, 20) + index * 14;
  }
  state.squadTick = state.tick;
}

/** Sends the next squad when it is due, and begins the next wave when this one is over. */
export function runSchedule(state: WavesState, events: WavesEvent[]): void {
  if (state.wave > tablesOf(state).campaign.length) state.endlessSteps += 1;
  if (state.tick < state.lullUntil) return;
  const clear = state.enemies.length === 0;
  const [squad] = state.squads;
  if (!squad) {
    if (clear) events.push(beginWave(state));
    return;
  }
  const waited = ((state.tick - state.squadTick) / SECOND) * pressure(state);
  if (clear || (squad.after !== undefined && waited >= squad.after)) {
    state.squads.shift();
    sendSquad(state, squad);
  }
}
