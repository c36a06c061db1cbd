import { FREE, isEmpty, putPiece, WALL } from "../board.ts";
import { type Cell, halfTurn, neighbour, neighbours, pointOf, stepsBetween } from "../grid.ts";
import type { Start } from "../layout.ts";
import { isInBlast } from "../pieces/mine.ts";
import { isClearOfHeads } from "../placement.ts";
import { cellsOf, headOf, shorten, tailOf } from "../snake.ts";
import { acted, type SnakeState } from "../state.ts";
import type { Boss, BossStep } from "./boss.ts";
import {
  bossCells,
  countReached,
  isDazed,
  placeBoss,
  playerLane,
  stepsFrom,
  turnRound,
} from "./boss-moves.ts";
import { levelOf } from "./layout.ts";
import type { BossName } from "./level.ts";

export const HIT_POINTS = 20;
const DAZED_STEPS = 12;
/** Bluebell is boxed in when the player's body leaves her no more cells than this, her own included. */
const BOX = 24;

const playerHead = ({ snakes: [player] }: SnakeState): Cell[] => [headOf(player)];

/** Where the player will be in a few steps, which is where a hunter wants to lie across the way. */
const ambush = (state: SnakeState): Cell[] => [
  playerLane(state, 4).findLast((cell) => state.holds[cell] !== WALL) ?? headOf(state.snakes[0]),
];

function hit({ state, run, boss, emit }: BossStep, cell: Cell = headOf(boss)): void {
  state.score += HIT_POINTS;
  run.hits += 1;
  run.dazedUntil = run.moves + DAZED_STEPS;
  emit(acted("hitBoss", cell));
}

/** A glutton: be the first to eat eight. */
const bumble: Boss = {
  length: 4,
  stride: [3, 5],
  targets: ({ fruit }) => fruit.map(({ cell }) => cell),
  eats: true,
  goal: 8,
  countsFruit: true,
  mostLosses: 8,

  judge({ run, events }) {
    if (events.some((event) => event.type === "ate" && event.seat === 1)) run.losses += 1;
  },
};

/** Shy: box her in. She then dives, and comes up where she began, or opposite. */
const bluebell: Boss = {
  length: 4,
  stride: [1, 2],
  targets: playerHead,
  flees: true,
  restsWhenDazed: true,
  goal: 3,

  judge(step) {
    const { state, run, boss, emit } = step;
    const fence = new Set(cellsOf(state.snakes[0]));
    if (isDazed(run) || countReached(stepsFrom(state, [headOf(boss)], (cell) => fence.has(cell))) > BOX)
      return;
    const home = levelOf(run.number).bossHead ?? 0;
    const starts: Start[] = [
      { head: halfTurn(state, home), heading: "right" },
      { head: home, heading: "left" },
    ];
    const isClear = (cell: Cell): boolean =>
      isEmpty(state, cell) && stepsBetween(state, headOf(state.snakes[0]), cell) > 4;
    const start = starts.find((one) => bossCells(state, one, boss.length).every(isClear));
    hit(step);
    if (!start) return;
    emit({ type: "cut", seat: 1, cells: cellsOf(boss), points: 0 });
    placeBoss(state, start, boss.length);
  },
};

/** A tease: get beside the tip of his tail. Each nip shortens him, and sends him dashing off. */
const tango: Boss = {
  length: 9,
  stride: [2, 3],
  targets: playerHead,
  flees: true,
  goal: 7,

  judge(step) {
    const { state, run, boss } = step;
    if (isDazed(run) || stepsBetween(state, headOf(state.snakes[0]), tailOf(boss)) > 1) return;
    hit(step, tailOf(boss));
    shorten(boss, state.bodies, boss.length - 1);
  },
};

/** The next cell on a straight line to the player, whatever stands in the way. */
function beeline(state: SnakeState): Cell[] {
  const [player, boss = player] = state.snakes;
  const [x, y] = pointOf(state, headOf(player));
  const distance = (cell: Cell): number => {
    const [column, row] = pointOf(state, cell);
    return (column - x) ** 2 + (row - y) ** 2;
  };
  return neighbours(state, headOf(boss))
    .filter((cell) => state.bodies[cell] === 0 && state.holds[cell] === FREE)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, 1);
}

/** A hunter with no brakes, which heads straight for you: get a wall between you, with ice on its side. */
const robo: Boss = {
  length: 5,
  stride: [2, 3],
  targets: beeline,
  restsWhenDazed: true,
  goal: 6,

  judge(step) {
    const { state, run, boss } = step;
    const ahead = boss.forced && neighbour(state, headOf(boss), boss.forced);
    if (!boss.forced || isDazed(run) || (ahead !== null && state.holds[ahead] !== WALL)) return;
    hit(step);
    turnRound(state, boss);
  },
};

/** A stalker in the dark: eat twelve before she has nipped your tail three times. */
const starry: Boss = {
  length: 5,
  stride: [3, 4],
  targets: ({ snakes: [player] }) => [tailOf(player)],
  restsWhenDazed: true,
  goal: 12,
  countsFruit: true,
  mostLosses: 3,

  judge(step) {
    const { state, run, boss, emit } = step;
    const tail = tailOf(state.snakes[0]);
    if (isDazed(run) || stepsBetween(state, headOf(boss), tail) > 1) return;
    run.losses += 1;
    run.dazedUntil = run.moves + DAZED_STEPS;
    emit(acted("bitten", tail));
  },
};

/** A hunter who cuts you off: lead him past mines, which grow back. */
const dragon: Boss = {
  length: 9,
  stride: [3, 4],
  targets: ambush,
  restsWhenDazed: true,
  goal: 8,

  judge(step) {
    const { state, run, boss, events } = step;
    const isHit = events.some(
      (event) =>
        event.type === "acted" &&
        event.action === "blast" &&
        cellsOf(boss).some((cell) => isInBlast(state, event, cell)),
    );
    if (isHit && !isDazed(run)) hit(step);
    for (const { kind, cell } of state.mode.pieces) {
      if (kind === "mine" && isEmpty(state, cell) && isClearOfHeads(state, cell))
        putPiece(state, { kind, cell });
    }
  },
};

export const BOSSES: Readonly<Record<BossName, Boss>> = { bumble, bluebell, tango, robo, starry, dragon };
