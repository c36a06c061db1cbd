import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BadInput, orBadInput } from "../../../../src/engine/bad-input.ts";
import { category } from "../../../../src/games/snake/definition/options.ts";
import { readMaze, writeMaze } from "../../../../src/games/snake/rules/maze-text.ts";
import { begin, configOf, maze, SEEDED } from "./support.ts";

const ROWS = [
  "##########",
  "#........#",
  "#........#",
  "#.v...o..#",
  "#........#",
  "#...##...#",
  "#........#",
  "##########",
];
const CLEAN = ROWS.join("\n");
const withRow = (index, row) => ROWS.with(index, row).join("\n");
const faultOf = (text, more) => orBadInput(() => configOf({ maze: text, ...more })).message;

test("a maze replaces the board and the start", () => {
  const game = begin({ maze: CLEAN, board: "16x16" });
  expect(game.now()).toMatchObject({
    width: 10,
    height: 8,
    fruit: [[6, 3]],
    snakes: [
      {
        cells: [
          [2, 3],
          [2, 2],
          [2, 1],
        ],
        heading: "down",
      },
    ],
  });
  expect(game.now().walls).toHaveLength(34);
  expect(game.step(4).now().outcome).toBe("lost");
  expect(game.head()).toEqual([2, 6]);
});

test.each([
  ["CRLF", ROWS.join("\r\n")],
  ["CR alone", ROWS.join("\r")],
  ["a BOM", `\uFEFF${CLEAN}`],
  ["trailing spaces and tabs", ROWS.map((row, index) => row + " \t".repeat(index)).join("\n")],
  ["an indent", ROWS.map((row) => `    ${row}`).join("\n")],
  ["blank lines around it", `\n \n${CLEAN}\n\n\t\n`],
  ["a blank line after each row", ROWS.join("\n\n")],
  ["upper case", CLEAN.toUpperCase()],
  ["a title", `My maze\n${CLEAN}`],
  ["a title as wide as the grid", `Good grove\n${CLEAN}`],
  ["a title of o and v", `Voodoo\n${CLEAN}`],
  ["a Markdown title", `# Level 1\n\n${CLEAN}`],
  ["a decorated title", `#### Maze ####\n${CLEAN}`],
  ["an underlined title", `Maze\n==========\n${CLEAN}`],
  ["a title in Chinese", `\uFEFF我的迷宫\r\n\r\n${ROWS.join("\r\n")}\r\n`],
])("a maze with %s is the same maze, in the same category", (_, text) => {
  const [typed, clean] = [begin({ maze: text }), begin({ maze: CLEAN })];
  expect(typed.now()).toEqual(clean.now());
  expect(category(typed.state)).toEqual(category(clean.state));
});

describe("a message names the line and the column of", () => {
  test.each([
    [
      "a short row",
      withRow(4, "#.......#"),
      "line 5, column 10: the row has 9 cells, but the others have 10",
    ],
    ["a long row", withRow(4, "#.........#"), "line 5, column 11: the row has 11 cells"],
    ["a short first row", withRow(0, "#########"), "line 1, column 10: the row has 9 cells"],
    ["a short last row", withRow(7, "####"), "line 8, column 5: the row has 4 cells"],
    ["an unknown character", withRow(2, "#...x....#"), 'line 3, column 5: unknown character "x"'],
    ["a space in a row", withRow(2, "#... ....#"), 'line 3, column 5: unknown character " "'],
    ["an emoji", withRow(2, "#..🍎.....#"), 'line 3, column 4: unknown character "🍎"'],
    ["a first row of four walls", `Title\n${withRow(0, "####")}`, "line 2, column 5: the row has 4 cells"],
    [
      "a first row with spaces for floor",
      withRow(0, "#        #"),
      'line 1, column 2: unknown character " "',
    ],
    ["a first row of other walls", withRow(0, "XXXXXXXXXX"), 'line 1, column 1: unknown character "X"'],
    ["a first row that was autocorrected", withRow(0, "………."), 'line 1, column 1: unknown character "…"'],
    ["a slip in the first row", withRow(0, "####X#####"), 'line 1, column 5: unknown character "X"'],
    [
      "a slip under a title",
      `Title\r\n\r\n${withRow(1, "#.?......#")}`,
      "line 4, column 3: unknown character",
    ],
    [
      "a grid with no head",
      `Title\n${CLEAN.replace("v", ".")}`,
      "line 2, column 1: the grid that begins here has no head",
    ],
    ["a second head", withRow(6, "#....<...#"), "line 7, column 6: a second head"],
    [
      "a head with a wall behind it",
      CLEAN.replace("v", ">"),
      "line 4, column 3: the two cells behind the head must be free",
    ],
    [
      "a head with the edge behind it",
      `.>......\n${"........\n".repeat(7)}`,
      "line 1, column 2: the two cells behind",
    ],
    ["a fruit in a dead end", withRow(0, "####o#####"), "line 1, column 5: this fruit is in a dead end"],
  ])("%s", (_, text, message) => {
    expect(faultOf(text)).toContain(message);
  });
});

test.each([
  ["", "0×0"],
  [ROWS.slice(0, 7).join("\n"), "10×7"],
  [`..>${".".repeat(62)}\n${`${".".repeat(65)}\n`.repeat(7)}`, "65×8"],
])("a maze of the wrong size says its size", (text, size) => {
  expect(faultOf(text)).toContain(`the maze is ${size}, but each side must be 8 to 64`);
});

describe("fruit", () => {
  const POCKETS = maze("..>..... .######. .#..#... .#..#.## .####.## ........ ###.#### ###...##");

  test("never appears in a sealed room or a dead end", () => {
    const places = new Set();
    for (let seed = 0; seed < 200; seed++)
      for (const cell of begin({ maze: POCKETS, fruit: 5 }, seed).now().fruit) places.add(String(cell));
    const loop = "3,0 4,0 5,0 6,0 7,0 7,1 7,2 6,2 5,2 5,3 5,4 5,5 4,5 3,5 2,5 1,5 0,5 0,4 0,3 0,2 0,1";
    expect([...places].sort()).toEqual(loop.split(" ").sort());
  });

  test("has nowhere to go when the snake starts into a dead end, unless it wraps", () => {
    const corridor = maze("######## ######## ######## ..>..... ######## ######## ######## ########");
    expect(faultOf(corridor)).toContain("line 4, column 3: the snake starts in a dead end");
    const game = begin({ maze: corridor, twists: ["wrap"] });
    expect(game.step(5).now().outcome).toBeNull();
    while (game.state.outcome === null) game.step();
    expect(game.now()).toMatchObject({ outcome: "won", score: 50 });
  });

  test("behind a snake that cannot turn round is out of reach", () => {
    expect(
      faultOf(maze("..###### ..###### ....>..# ######## ######## ######## ######## ########")),
    ).toContain("dead end");
  });
});

test("any damaged text is a clear error, or a maze that reads the same once it is tidied", () => {
  const edit = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(..."#.ov<^> \n\rxO🐍kg~*r|"), maxLength: 12 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (old, [at, cut, typed]) => old.slice(0, at) + typed + old.slice(at + cut),
        CLEAN,
      );
      const config = orBadInput(() => configOf({ maze: text }));
      if (config instanceof BadInput) {
        expect(config.message).toMatch(/line \d+, column \d+|each side/);
      } else {
        expect(readMaze(config.maze).rows).toEqual(readMaze(text).rows);
        expect(configOf(config)).toEqual(config);
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

describe("pieces", () => {
  const PIECES = withRow(5, "#kgcp~+*!#").replace("#........#\n##", "#urdlhi..#\n##");

  test("each has a character, in either letter case", () => {
    const { pieces, poison } = readMaze(PIECES.toUpperCase());
    expect(pieces.map(({ kind, way }) => [kind, way].join(" ").trim())).toEqual([
      ..."key gate crate pad ice bridge mine".split(" "),
      ...["up", "right", "down", "left"].map((way) => `current ${way}`),
      ...["right", "down"].map((way) => `hedgehog ${way}`),
    ]);
    expect(poison).toEqual([58]);
  });

  test.each(["..~~~~~~..", "kick.drill", "*+*+*+*+*+", "rrrrrrrrrd", "Hollowrock", "!!good!!.."])(
    "above a maze that has none, %s is still a title",
    (title) => {
      for (const text of [`${title}\n${CLEAN}`, `Mine\n${title}\n${CLEAN}`])
        expect(readMaze(text).rows).toEqual(ROWS);
    },
  );

  test.each(["Hollowrock", "# Gridlock", "Mr. Cold", "*** Pool ***", "==========", "Level 2!"])(
    "above a maze that has some, %s is a title",
    (title) => expect(readMaze(`${title}\n${PIECES}`)).toMatchObject({ title, height: 8 }),
  );

  test.each(["..~~~~~~..", "rrrrrrrrrd", "k........g"])("and %s is its first row", (row) => {
    expect(readMaze(`Title\n${row}\n${PIECES}`).rows[0]).toBe(row);
  });

  test("a slip in such a row is reported", () => {
    expect(faultOf(`#~~~x~~~~#\n${PIECES}`)).toContain('line 1, column 5: unknown character "x"');
  });

  test("a ragged first row is reported, and one without its end mark is kept", () => {
    const marked = ROWS.map((row) => `${row}|`).join("\n");
    expect(faultOf(`..rrrrrd.\n${PIECES}`)).toContain("line 1, column 10: the row has 9 cells");
    expect(faultOf(`..rrrrrd.|\n${marked}`)).toContain("line 1, column 10: the row has 9 cells");
    expect(readMaze(`Title\n##########\n${marked}`)).toMatchObject({ title: "Title", height: 9 });
  });

  test("rows that could be taken for a title are written with their ends marked", () => {
    const rows = ["..~~~~~~..", ...ROWS];
    expect(writeMaze({ title: "Rink", rows })).toBe(["Rink", ...rows.map((row) => `${row}|`)].join("\n"));
  });

  test("any rows under any title are read back as they were written", () => {
    const row = fc.string({ unit: fc.constantFrom(..."....#kgcpudlr~+hi*!o"), minLength: 10, maxLength: 10 });
    const title = fc.oneof(
      row,
      row.map((text) => `${text}|`),
      fc.string(),
    );
    fc.assert(
      fc.property(
        title,
        fc.array(row, { maxLength: 2 }),
        fc.array(row, { maxLength: 1 }),
        (title, above, below) => {
          const rows = [...above, ...ROWS, ...below];
          expect(readMaze(writeMaze({ title, rows })).rows).toEqual(rows);
        },
      ),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  test.each([
    [
      "currents in a ring",
      withRow(1, "#.....rd.#").replace("#........#", "#.....ul.#"),
      "line 2, column 7: this current carries the snake round for ever",
    ],
    ["a gate without a key", withRow(6, "#....g...#"), "line 7, column 6: this gate can never open"],
    [
      "a key behind its gate",
      withRow(5, "#...##g###").replace("#........#\n##", "#....#.k.#\n##"),
      "line 7, column 8: this key is behind a gate",
    ],
    [
      "a fruit among mines",
      withRow(1, "#......*o#").replace("#........#", "#.......*#"),
      "line 2, column 9: this fruit is in a dead end",
    ],
    [
      "a start onto ice that ends at a wall",
      withRow(4, "#.~......#").replace("#.v..", "##v#.").replace("#...##", "#.#.##"),
      "line 4, column 3: the snake starts in a dead end",
    ],
    [
      "a fruit that a current leaves behind for good",
      maze("..>..o.. ........ dddddddd ........ ........ ........ ........ ........"),
      "line 1, column 6: this fruit",
    ],
  ])("a maze with %s is refused with the place", (_, text, message) => {
    expect(faultOf(text)).toContain(message);
  });

  test("fruit appears only where the snake can always come back to", () => {
    const oneWay = maze("..>..... ........ dddddddd ........ ........ ........ ........ ........");
    expect([...begin({ maze: oneWay }).state.fruitCells].join("")).toBe("0".repeat(24) + "1".repeat(40));
  });
});
