import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A generator as plain data, so that a state that holds one can be cloned and stored. */
export interface Random {
  words: readonly number[];
}

/** Spreads every input bit over the whole word, with the constants of MurmurHash3's finaliser. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The seed is hashed, since neighbouring seeds would otherwise begin with neighbouring draws. */
export function seedRandom(seed: number): Random {
  return { words: [1, 2, 3, 4].map((n) => scramble(seed + n * 0x9e3779b9)) };
}

/** A whole number from `min` to `max`, ends included, all equally likely. */
export function randomInt(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const drawn = uniformInt(generator, min, max);
  random.words = generator.getState();
  return drawn;
}

/** The whole numbers below `count`, in a random order. Each costs a draw only when it is taken. */
export function* shuffledBelow(random: Random, count: number): Generator<number> {
  const swapped = new Map<number, number>();
  for (let last = count - 1; last >= 0; last--) {
    const index = randomInt(random, 0, last);
    yield swapped.get(index) ?? index;
    swapped.set(index, swapped.get(last) ?? last);
  }
}

/** One of the items, all equally likely. An empty list draws nothing. */
export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[randomInt(random, 0, items.length - 1)] : undefined;
}
