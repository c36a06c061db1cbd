import type { Feat, PastResult } from "../../../game/collection.ts";
import type { Progress } from "../../../game/levels.ts";
import { isSlowPace, playersOf, SPEED, type TwistName } from "../rules/choices.ts";
import { countStars, isPuzzle, worldOfLevel } from "../rules/journey/plan.ts";
import { START_LENGTH } from "../rules/layout.ts";
import { ROUNDS_TO_WIN } from "../rules/rounds.ts";
import type { ExtraTwist, SnakeEvent, SnakeState } from "../rules/state.ts";
import { bestStreak, dailyMedals } from "./daily-progress.ts";
import { journeyOf, LEVEL_NUMBERS } from "./journey-progress.ts";
import { DAILY_PATH, JOURNEY_PATH } from "./paths.ts";
import { mazeStarsIn } from "./progress.ts";

type Test = (state: SnakeState) => boolean;
type EventTest = (event: SnakeEvent, state: SnakeState) => boolean;

const GOLD = 3;
/** It stays the same if the Journey grows, or the feat and its skin would be taken back. */
const DRAGON_LEVEL = 60;

export const JOURNEY_LINK = `#/${JOURNEY_PATH}`;
const DAILY_LINK = `#/${DAILY_PATH}`;
const freePlay = (keys: string): string => `#/snake?${keys}`;
const classic = (keys = ""): string => freePlay(`mode=classic&board=16x16${keys}`);

/** With a second person at the device, nobody can say whose the profile is. */
const isAlone: Test = ({ config }) => playersOf(config) === 1;
/** Alone, at full pace, and with a crash to fear. */
const isAtRisk: Test = (state) => isAlone(state) && !state.spared && !isSlowPace(state.config);
/** What a piece does names no seat, so it is the player's doing only where nobody else steers. */
const hasNoRival: Test = ({ snakes, mode }) => snakes.length === 1 || mode.mirrored === true;

const withTwist =
  (twist: TwistName): Test =>
  (state) =>
    isAtRisk(state) && state.mode.twists.includes(twist);

const isOwn = (seat: number, { mode }: SnakeState): boolean => seat === 0 || mode.mirrored === true;
const eats: EventTest = (event, state) => event.type === "ate" && isOwn(event.seat, state);

const eatsExtra =
  (twist: ExtraTwist): EventTest =>
  (event, state) =>
    event.type === "ateExtra" && event.extra.twist === twist && isOwn(event.seat, state);

function isSmallPlainBoard({ mode, board, twists }: PastResult["config"]): boolean {
  return mode === "classic" && board === "10x10" && String(twists) === "";
}

function isHardDuel({ mode, rival }: PastResult["config"]): boolean {
  return mode === "duel" && rival === "hard";
}

function goldenInBestWorld(progress: Progress): number {
  const { starsOf } = journeyOf(progress);
  const worlds = LEVEL_NUMBERS.filter((level) => starsOf(level)[1]).map(worldOfLevel);
  return Math.max(0, ...worlds.map((world) => worlds.filter((other) => other === world).length));
}

/** The levels that have been finished up to this one. It comes to the level's number once that level is, and only then. */
export function wayToLevel(level: number): (progress: Progress) => number {
  return (progress) => {
    const { bestOf } = journeyOf(progress);
    return bestOf(level) > 0
      ? level
      : LEVEL_NUMBERS.filter((other) => other < level && bestOf(other) > 0).length;
  };
}

/** From the easiest. */
export const FEATS: readonly Feat<SnakeState, SnakeEvent>[] = [
  { id: "snack", target: 10, link: classic(), when: isAlone, adds: eats },
  {
    id: "flawless",
    target: 3,
    link: JOURNEY_LINK,
    reached: (progress) => Math.max(...LEVEL_NUMBERS.map(journeyOf(progress).starsOf).map(countStars)),
  },
  {
    id: "closeShave",
    target: 10,
    link: classic(),
    when: isAtRisk,
    adds: (event) => event.type === "turned" && event.seat === 0 && event.nearMiss,
  },
  { id: "beetles", target: 3, link: classic("&twists=bonus"), when: isAlone, adds: eatsExtra("bonus") },
  {
    id: "locksmith",
    target: 5,
    link: classic("&twists=keys"),
    when: hasNoRival,
    adds: (event) => event.type === "acted" && event.action === "takeKey",
  },
  {
    id: "cocktail",
    target: 10,
    link: classic("&twists=wrap,portals,runaway"),
    when: (state) => isAtRisk(state) && state.mode.twists.length >= 3,
    adds: eats,
  },
  {
    id: "sweetTooth",
    target: 15,
    link: classic("&twists=sour"),
    when: withTwist("sour"),
    adds: eats,
    restarts: eatsExtra("sour"),
  },
  { id: "nightOwl", target: 15, link: classic("&twists=fog"), when: withTwist("fog"), adds: eats },
  {
    id: "fullThrottle",
    target: 20,
    link: freePlay("mode=speed-up"),
    when: (state) => isAtRisk(state) && state.config.mode === "speed-up",
    adds: eats,
  },
  {
    id: "blur",
    target: 10,
    link: classic(`&speed=${SPEED.max}`),
    when: (state) => isAtRisk(state) && state.config.mode === "classic" && state.slowestSpeed === SPEED.max,
    adds: eats,
  },
  {
    id: "forager",
    target: 10,
    link: freePlay("mode=orchard&level=advanced"),
    when: (state) => isAtRisk(state) && state.config.mode === "orchard" && state.config.level === "advanced",
    adds: eats,
  },
  { id: "feast", target: 50, link: classic(), when: isAtRisk, adds: eats },
  {
    id: "mazeMaster",
    target: 3,
    link: freePlay("mode=classic"),
    reached: (progress) => Math.max(0, ...mazeStarsIn(progress)),
  },
  {
    id: "puzzler",
    target: 3,
    link: JOURNEY_LINK,
    reached: (progress) =>
      LEVEL_NUMBERS.filter(isPuzzle)
        .map(journeyOf(progress).starsOf)
        .filter(([, , isInPar]) => isInPar).length,
  },
  { id: "goldRush", target: 10, link: JOURNEY_LINK, reached: goldenInBestWorld },
  { id: "habit", target: 3, link: DAILY_LINK, reached: bestStreak },
  { id: "goldenDay", target: 1, link: DAILY_LINK, reached: (progress) => dailyMedals(progress, GOLD) },
  {
    id: "company",
    target: ROUNDS_TO_WIN,
    link: freePlay("mode=duel&rival=human&board=16x16"),
    when: (state) => !isAlone(state),
    adds: (event) => event.type === "round",
    shownBy: ({ config, outcome }) =>
      config.rival === "human" && (outcome === "won" || outcome === "lost") ? ROUNDS_TO_WIN : 0,
  },
  {
    id: "roadblock",
    target: 1,
    link: freePlay("mode=arena"),
    when: isAlone,
    adds: (event) => event.type === "knockedOut" && event.cause === "rival" && event.by === 0,
  },
  {
    id: "survivor",
    target: 5,
    link: freePlay("mode=arena"),
    when: isAlone,
    adds: (event, { snakes: [own] }) => event.type === "knockedOut" && !own.isOut,
  },
  {
    id: "duellist",
    target: ROUNDS_TO_WIN,
    link: freePlay("mode=duel&rival=hard&board=16x16"),
    when: ({ config }) => isHardDuel(config),
    adds: (event) => event.type === "round" && event.winner === 0,
    shownBy: ({ config, figures }) => (isHardDuel(config) ? (figures.wins0 ?? 0) : 0),
  },
  {
    id: "fullHouse",
    target: 10 * 10 - START_LENGTH,
    link: freePlay("mode=classic&board=10x10"),
    when: ({ config }) => isSmallPlainBoard(config),
    adds: eats,
    shownBy: ({ config, figures: { length = 0 } }) => (isSmallPlainBoard(config) ? length - START_LENGTH : 0),
  },
  { id: "journeysEnd", target: DRAGON_LEVEL, link: JOURNEY_LINK, reached: wayToLevel(DRAGON_LEVEL) },
];
