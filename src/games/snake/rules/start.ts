import { type Random, randomInt, seedRandom } from "../../../engine/random.ts";
import { revisionOf } from "../../../engine/rules.ts";
import { drawCast } from "./arena/cast.ts";
import { dealStarts } from "./arena/starts.ts";
import type { Arena } from "./arena/state.ts";
import type { Board } from "./board.ts";
import { playersOf, type SnakeConfig, SPEED } from "./choices.ts";
import { growFruit } from "./fruit.ts";
import { countMarked, fruitCellsOf } from "./fruit-cells.ts";
import { putFruit } from "./items.ts";
import { boardOf, type Start, startingBody } from "./layout.ts";
import { modeOf } from "./modes.ts";
import { growPoison, isFree } from "./placement.ts";
import { REVISIONS } from "./revisions.ts";
import { cellsOf, createSnake, type Snake } from "./snake.ts";
import type { Match, Mode, SnakeState } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

/** The part of a state that is new in each round. */
type Round = Board & Pick<SnakeState, "snakes" | "fruit" | "extras" | "poison" | "fruitCells" | "memory">;

type Setting = Pick<SnakeState, "mode" | "match" | "arena" | "random">;

function startsBySeat({ mode, match, arena, random }: Setting): readonly Start[] {
  const { starts, swapsStarts } = mode;
  if (arena) return dealStarts(mode, starts, arena.players, random);
  return swapsStarts && match !== null && match.round % 2 === 1 ? [...starts].reverse() : starts;
}

function newMatch(config: SnakeConfig, { seats }: Mode, random: Random): Match | null {
  if (config.mode !== "duel" && playersOf(config) === 1) return null;
  const round = config.mode === "duel" ? randomInt(random, 0, 1) : 0;
  return { wins: Array(seats).fill(0), draws: 0, round, rest: 0 };
}

function newArena(config: SnakeConfig, random: Random): Arena | null {
  if (config.mode !== "arena") return null;
  const { players, snakes } = config;
  const characters = [...Array<null>(players).fill(null), ...drawCast(random, snakes - players)];
  const contestants = characters.map((character) => ({ character, fruit: 0, knockOuts: 0 }));
  return { players, contestants, startedAt: 0, closed: 0, fallen: [] };
}

function newRound(setting: Setting): Round {
  const { mode } = setting;
  const [first = mode.start, ...others] = startsBySeat(setting);
  const snakeAt = (start: Start): Snake => createSnake(startingBody(mode, start), start.heading);
  const snakes = [snakeAt(first), ...others.map(snakeAt)] as const;
  const board = boardOf(mode);
  for (const cell of snakes.flatMap(cellsOf)) board.bodies[cell] = 1;
  const fruitCells = fruitCellsOf(mode);
  return { ...board, snakes, fruit: [], extras: [], poison: [...mode.poison], fruitCells, memory: {} };
}

function fillBoard(state: SnakeState): void {
  const { mode } = state;
  const twists = twistsOf(mode);
  for (const cell of mode.firstFruit.slice(0, mode.fruit)) if (isFree(state, cell)) putFruit(state, cell);
  for (const twist of twists) twist.restock?.(state, 0);
  growFruit(state);
  growPoison(state);
  for (const twist of twists) twist.afterStep?.(state, () => undefined);
}

/** Puts everything back in its place, for a new round. */
export function layOut(state: SnakeState): void {
  const { arena, match, tick } = state;
  if (arena) Object.assign(arena, { startedAt: tick + (match?.rest ?? 0), closed: 0, fallen: [] });
  fillBoard(Object.assign(state, newRound(state)));
}

export function start(config: SnakeConfig, seed: number, revision: number): SnakeState {
  const mode = modeOf(config);
  const random = seedRandom(seed);
  const speed = typeof mode.pace === "number" ? mode.pace : SPEED.normal;
  const [match, arena] = [newMatch(config, mode, random), newArena(config, random)];
  const round = newRound({ mode, match, arena, random });
  const state: SnakeState = {
    ...round,
    tick: 0,
    elapsedMs: 0,
    score: 0,
    outcome: null,
    config,
    mode,
    tables: revisionOf(REVISIONS, revision).tables,
    random,
    room: countMarked(round.fruitCells),
    match,
    arena,
    level: null,
    spared: mode.spares ?? false,
    grown: 0,
    eaten: 0,
    highestScore: 0,
    splits: [],
    speed,
    slowestSpeed: speed,
  };
  fillBoard(state);
  return state;
}
