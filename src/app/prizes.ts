import type { Message } from "../engine/message.ts";
import { type Feat, featKey, type Milestone, type Shelf, type Thing } from "../game/collection.ts";
import type { Game } from "../game/game.ts";
import type { Progress } from "../game/levels.ts";
import { SEEN_PREFIX } from "../storage/progress.ts";

/** How much the player has been shown of a prize: it was celebrated on a result, or looked at in the Collection. */
export const SEEN = { celebrated: 1, viewed: 2 } as const;

export interface Goal {
  readonly task: Message;
  readonly link: string;
  /** At most `target`. */
  readonly reached: number;
  readonly target: number;
  /** The key of the feat that it is. */
  readonly feat?: string;
}

/** A feat or a thing, as it stands for the player. */
export interface Prize {
  /** `feat:ID` or `SLOT:ID`. */
  readonly key: string;
  readonly id: string;
  readonly game: Game;
  readonly name: Message;
  /** A feat has none. */
  readonly shelf?: Shelf;
  /** A thing that is free has none. */
  readonly goal?: Goal | undefined;
  readonly isEarned: boolean;
  readonly seen: number;
}

function goalOf(source: Feat | Milestone, progress: Progress): Goal {
  const { link, target } = source;
  const count = "reached" in source ? source.reached(progress) : (progress.get(featKey(source.id)) ?? 0);
  const goal = { link, target, reached: Math.min(target, count) };
  return "task" in source
    ? { ...goal, task: source.task }
    : { ...goal, task: `feat.${source.id}.task`, feat: featKey(source.id) };
}

/** A game's things, shelf by shelf, and then its feats. */
export function prizesOf(game: Game, progress: Progress): Prize[] {
  const { shelves = [], feats = [] } = game.collection ?? {};
  function prizeOf(key: string, { id, name, earnedBy }: Thing): Prize {
    const source = typeof earnedBy === "string" ? feats.find((feat) => feat.id === earnedBy) : earnedBy;
    const goal = source && goalOf(source, progress);
    const isEarned = !goal || goal.reached === goal.target;
    return { key, id, game, name, goal, isEarned, seen: progress.get(SEEN_PREFIX + key) ?? 0 };
  }
  return [
    ...shelves.flatMap((shelf) =>
      shelf.things.map((thing) => ({ ...prizeOf(`${shelf.slot}:${thing.id}`, thing), shelf })),
    ),
    ...feats.map(({ id }) => prizeOf(featKey(id), { id, name: `feat.${id}.name`, earnedBy: id })),
  ];
}

/** What has been earned, and not yet shown that far. */
export function unseen(prizes: readonly Prize[], level: number): Prize[] {
  return prizes.filter(({ goal, isEarned, seen }) => goal && isEarned && seen < level);
}

/** Of a game's locked things the one whose goal is nearest or, once it has none, of its feats. */
export function nearestOf(prizes: readonly Prize[], game: Game): Prize | undefined {
  const share = ({ goal }: Prize): number => (goal ? goal.reached / goal.target : 0);
  return prizes
    .filter((prize) => prize.game === game && !prize.isEarned)
    .sort((a, b) => Number(!a.shelf) - Number(!b.shelf) || share(b) - share(a))[0];
}
