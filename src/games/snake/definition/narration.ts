import { joined, type Message, message, nested } from "../../../engine/message.ts";
import type { Arena } from "../rules/arena/state.ts";
import type { Piece } from "../rules/board.ts";
import { type Cell, pointOf, stepsBetween } from "../rules/grid.ts";
import { headOf, inPlay } from "../rules/snake.ts";
import { EXTRA_KINDS, type SnakeState } from "../rules/state.ts";
import { secondsToWall } from "./arena-words.ts";
import { snakeName } from "./names.ts";

/** Of each kind of thing, this many are named: the nearest. */
const MOST_NAMED = 3;

type Thing = Pick<Piece, "cell" | "way"> & { readonly name: Message };

/** Columns and rows are read out from 1. */
export function placeOf(state: SnakeState, cell: Cell): { column: number; row: number } {
  const [x, y] = pointOf(state, cell);
  return { column: x + 1, row: y + 1 };
}

function nameOf({ kind, due, isOpen }: Piece): Message {
  if (kind === "mine" && due !== undefined) return "snake.litMine";
  return isOpen ? "snake.openExit" : `snake.piece.${kind}`;
}

export function thingsOn(state: SnakeState): Thing[] {
  const { pieces, poison, extras, snakes, mode, arena } = state;
  const others = inPlay(snakes.slice(1)).map((snake): Thing => {
    const name = arena
      ? snakeName(state, snakes.indexOf(snake))
      : mode.mirrored
        ? "snake.image"
        : "snake.rival";
    return { name, cell: headOf(snake), way: snake.heading };
  });
  return [
    ...others,
    ...pieces.map((piece): Thing => ({ ...piece, name: nameOf(piece) })),
    ...poison.map((cell): Thing => ({ name: "editor.poison", cell })),
    ...extras.map(({ twist, cell }): Thing => ({ name: `snake.${EXTRA_KINDS[twist]}`, cell })),
  ];
}

function arenaSentences(state: SnakeState, arena: Arena): Message[] {
  return [
    message("arena.stillIn", { count: inPlay(state.snakes).length }),
    ...(arena.closed > 0 ? [message("arena.wallClosed", { rings: arena.closed })] : []),
    message("arena.wallIn", { seconds: secondsToWall(state, arena) }),
  ];
}

/** Where the head and the fruit are, and then the things nearest to the head. */
export function narrate(state: SnakeState): Message {
  const [snake] = state.snakes;
  const head = headOf(snake);
  const steps = ({ cell }: { cell: Cell }): number => stepsBetween(state, head, cell);
  const things = thingsOn(state).sort((one, other) => steps(one) - steps(other));
  const names = new Set(things.map(({ name }) => name));
  const nearest = [...names].flatMap((kind) =>
    things.filter(({ name }) => name === kind).slice(0, MOST_NAMED),
  );
  // What is left of a fallen snake is too much fruit to read out.
  const named = state.arena
    ? state.fruit.toSorted((one, other) => steps(one) - steps(other)).slice(0, MOST_NAMED)
    : state.fruit;
  const fruit = named.map(({ cell }) => message("snake.place", placeOf(state, cell)));
  const sentences = [
    ...(state.arena ? arenaSentences(state, state.arena) : []),
    ...(snake.isOut ? [] : [message("snake.headAt", { ...placeOf(state, head), heading: snake.heading })]),
    ...(fruit.length > 0 ? [message("snake.fruitAt", { fruit: joined(fruit, "app.clauseSeparator") })] : []),
    ...nearest.map(({ name, cell, way }) => {
      const values = { name: nested(name), ...placeOf(state, cell) };
      return way ? message("snake.facingAt", { ...values, heading: way }) : message("snake.thingAt", values);
    }),
    ...(state.mode.hasGaps ? [message("snake.hasGaps")] : []),
    ...(state.mode.twists.includes("magnet") ? [message("snake.twist.magnet.summary")] : []),
  ];
  return joined(sentences, "app.sentenceSeparator");
}
