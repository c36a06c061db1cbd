// An adaptive arithmetic coder, which takes about a third less room than deflate for a run's commands.
// Challenge links depend on every figure here, so none of it may change.

/** Writes a whole number and gives it back or, when reading, ignores it and gives the one that was written. */
export type CodeNumber = (value: number, contexts: readonly string[]) => number;

/** `zero` is the chance of a 0. */
type CodeBit = (bit: number, zero: number) => number;

/** How often each bit has followed the bits that lead here. */
interface Counts {
  readonly seen: [number, number];
  readonly next: Counts[];
}

/** The interval is kept as six digits of base 32. */
const [DIGIT_BITS, DIGITS, TOP_SHIFT, MASK] = [5, 6, 25, 2 ** 30 - 1];
const MOST_BITS = 24;
/** A context's own counts outweigh those of the broader one before it once it has seen this many bits. */
const TRUST = 8;

const newCounts = (): Counts => ({ seen: [0, 0], next: [] });

/** A number goes as its length in unary and then its bits. Each is predicted by the contexts, broadest first. */
function numbersBy(codeBit: CodeBit): CodeNumber {
  const roots = new Map<string, Counts>();
  return (value, contexts) => {
    let nodes = contexts.map((context, order) => {
      const root = roots.get(order + context) ?? newCounts();
      roots.set(order + context, root);
      return root;
    });
    function code(wanted: number): number {
      const zero = nodes.reduce((prior, { seen }, order) => {
        const weight = order === 0 ? 1 : TRUST;
        return (seen[0] + weight * prior) / (seen[0] + seen[1] + weight);
      }, 0.5);
      const bit = codeBit(wanted, zero) ? 1 : 0;
      nodes = nodes.map(({ seen, next }) => {
        seen[bit] += 1;
        next[bit] ??= newCounts();
        return next[bit];
      });
      return bit;
    }
    let length = 0;
    while (length < MOST_BITS && code(Number((value + 1) >> (length + 1) > 0))) length += 1;
    let number = 1;
    for (let place = length - 1; place >= 0; place--) number = 2 * number + code(((value + 1) >> place) & 1);
    return number - 1;
  };
}

/** `choose` says which part of the interval a bit takes, and `shift` hears each digit that has become certain. */
function narrowing(
  choose: (bit: number, middle: number) => number,
  shift: (digit: number) => void,
): [CodeBit, () => number] {
  let [low, high] = [0, MASK];
  const codeBit: CodeBit = (wanted, zero) => {
    const middle = low + Math.min(high - low - 1, Math.floor((high - low) * zero));
    const bit = choose(wanted, middle);
    if (bit) low = middle + 1;
    else high = middle;
    while (low >> TOP_SHIFT === high >> TOP_SHIFT) {
      shift(low >> TOP_SHIFT);
      low = (low << DIGIT_BITS) & MASK;
      high = ((high << DIGIT_BITS) & MASK) | 31;
    }
    return bit;
  };
  return [codeBit, () => high];
}

/** The numbers that `write` codes, as digits of base 32, or `undefined` if that takes more than `most`. */
export function encodeNumbers(
  write: (code: CodeNumber) => void,
  most = Number.POSITIVE_INFINITY,
): string | undefined {
  let text = "";
  const [codeBit, high] = narrowing(
    (bit) => bit,
    (digit) => {
      text += digit.toString(32);
    },
  );
  const code = numbersBy(codeBit);
  write((value, contexts) => (text.length < most ? code(value, contexts) : value));
  if (text.length >= most) return undefined;
  // A reader pads with zeros, and this digit followed by zeros lies within the interval.
  return text + (high() >> TOP_SHIFT).toString(32);
}

export function decodeNumbers(text: string): CodeNumber {
  let [window, read] = [0, 0];
  function shift(): void {
    window = ((window << DIGIT_BITS) & MASK) | Number.parseInt(text[read++] ?? "0", 32);
  }
  while (read < DIGITS) shift();
  return numbersBy(narrowing((_, middle) => Number(window > middle), shift)[0]);
}
