import fc from "fast-check";
import { passes } from "../../../../src/engine/bad-input.ts";
import { MODES, ORCHARD_LEVELS, TWIST_NAMES } from "../../../../src/games/snake/rules/choices.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { clashesOf } from "../../../../src/games/snake/rules/twists/index.ts";
import { configOf } from "./support.ts";

/** Marks strewn over a small grid, which makes dead ends, sealed rooms and boards that soon fill. */
const strewnMaze = (marks, width, height) =>
  fc
    .array(fc.constantFrom(...marks), { minLength: width * height, maxLength: width * height })
    .map((cells) => {
      cells.splice(4 * width, 4, ".", ".", ">", ".");
      return cells.join("").replace(new RegExp(`.{${width}}`, "g"), "$&|\n");
    });

/** Each twist is kept unless it clashes with one before it. */
export const mixes = fc
  .oneof(fc.shuffledSubarray([...TWIST_NAMES], { maxLength: 4 }), fc.shuffledSubarray([...TWIST_NAMES]))
  .map((twists) =>
    twists.reduce((mix, twist) => (clashesOf(twist, mix).length > 0 ? mix : mix.concat(twist)), []),
  );

export const grounds = fc.oneof(
  { weight: 2, arbitrary: fc.record({ board: fc.constantFrom("8x8", "9x13", "16x16", "15x21") }) },
  fc.record({ maze: fc.constantFrom(...MAZES.map(({ maze }) => maze)) }),
  fc.record({ maze: strewnMaze("..#", 9, 8) }),
  fc.record({ maze: strewnMaze(`${".".repeat(70)}####!kgccppudlr~~~+hi*`, 12, 11) }),
);

/** Any mode but the arena, with any twists and board or maze that can be played. */
export const setUps = fc
  .tuple(
    fc.record({
      mode: fc.constantFrom(...MODES.filter((mode) => mode !== "arena")),
      level: fc.constantFrom(...ORCHARD_LEVELS),
      fruit: fc.constantFrom(1, 3, 5),
      twists: mixes,
    }),
    grounds,
  )
  .map(([options, ground]) => ({ ...options, ...ground }))
  .filter((chosen) => passes(() => configOf(chosen)));
