import { MAZES } from "../../src/games/snake/rules/mazes.ts";
import { pack } from "../../src/platform/packing.ts";
import { drive, expect, PHONE, SMALL_PHONE, test } from "./support/arcade.ts";
import { layoutFaults } from "./support/layout.ts";
import { disclose, pick, picker, quickPlay } from "./support/runs.ts";

const ROWS = [
  "##########",
  "#........#",
  "#........#",
  "#...>.o..#",
  "#........#",
  "#........#",
  "#........#",
  "##########",
];
const grid = (page) => page.getByRole("button", { name: "Maze grid" });

async function centreOfCell(page, [x, y]) {
  const { x: left, y: top, width } = await grid(page).boundingBox();
  return { x: left + ((x + 0.5) * width) / 16, y: top + ((y + 0.5) * width) / 16, size: width / 16 };
}

async function tryIt(arcade) {
  await arcade.button("Try it").click();
  return arcade.untilPhase("countdown");
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a maze drawn by touch is shared as a link, and played in a fresh profile", async ({
    arcade,
    page,
    browser,
  }) => {
    await arcade.open("#/editor");
    const { size, ...from } = await centreOfCell(page, [3, 3]);
    await arcade.swipe(from, [3 * size, 0], [0, 2 * size]);
    await page.getByLabel("Maze name").fill("<b>Hook</b> & 迷宫");
    await arcade.button("Save").click();
    await arcade.button("Share").click();
    await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const friend = drive(await browser.newPage(), link);
    await friend.open("");
    await expect(friend.page.getByText("<b>Hook</b> & 迷宫")).toBeVisible();
    await friend.button("Play").click();
    expect((await friend.untilPhase("countdown")).walls).toEqual([
      [3, 3],
      [4, 3],
      [5, 3],
      [6, 3],
      [6, 4],
      [6, 5],
    ]);
    await friend.page.keyboard.press("ArrowUp");
    expect((await friend.untilPhase("over")).snakes[0].cells[0]).toEqual([4, 4]);

    await friend.page.goto(link.slice(0, -9));
    await expect(friend.page.getByRole("alert")).toContainText("cut short");
    await friend.page.close();
  });

  test("Undo and a fault are in sight beside the board, and the fault speaks of the ringed cell", async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize(SMALL_PHONE.viewport);
    await arcade.open("#/editor");
    await page.getByRole("radio", { name: "Gate" }).check();
    await grid(page).tap();
    await expect(page.locator(".fault")).toHaveText(/^Column \d+, row \d+: The ringed gate needs a key\.$/);
    for (const viewport of [SMALL_PHONE.viewport, { width: 568, height: 320 }]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [arcade.button("Undo"), page.locator(".fault")])
        await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test("a finger draws while a thumb rests beside the board @matrix", async ({ arcade, page }) => {
    await arcade.open("#/editor");
    const { size, ...from } = await centreOfCell(page, [3, 3]);
    const thumb = { x: 3, y: from.y + 300, id: 0 };
    await arcade.touch("touchStart", thumb);
    await arcade.touch("touchStart", thumb, { ...from, id: 1 });
    await arcade.touch("touchMove", thumb, { x: from.x + 2 * size, y: from.y, id: 1 });
    await arcade.touch("touchEnd");
    expect((await tryIt(arcade)).walls).toEqual([3, 4, 5].map((x) => [x, 3]));
  });

  test("a double tap on New paints nothing, though the board has come under it @matrix", async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await arcade.freezeTime();
    await arcade.open("#/editor");
    const board = await arcade.centreOf(grid(page));
    await page.getByText("As text or a file").click();
    await arcade.button("New").evaluate((key, y) => scrollBy(0, key.getBoundingClientRect().y - y), board.y);
    const { x, y } = await arcade.centreOf(arcade.button("New"));
    await page.touchscreen.tap(x, y);
    expect(
      await page.evaluate((spot) => document.elementFromPoint(...spot).closest("button").ariaLabel, [x, y]),
    ).toBe("Maze grid");
    await page.touchscreen.tap(x, y);
    await arcade.pass(1000);
    expect((await tryIt(arcade)).walls).toEqual([]);
  });

  test("two fingers zoom and move a 64×64 board without painting, so that one can hit a single cell", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/editor");
    for (const side of ["Width", "Height"]) await page.getByLabel(side).selectOption("64");
    await grid(page).scrollIntoViewIfNeeded();
    const placeOf = async (column, row) => {
      const { x, y, width } = await grid(page).boundingBox();
      return { x: x + ((column + 0.5) * width) / 64, y: y + ((row + 0.5) * width) / 64, size: width / 64 };
    };
    const { x, y, size } = await placeOf(40, 30);
    const fingers = (gap, dx) => [-1, 1].map((side) => ({ x: x + dx + side * gap, y, id: side + 1 }));
    await arcade.touch("touchStart", fingers(20, 0)[0]);
    await arcade.touch("touchStart", ...fingers(20, 0));
    for (const gap of [40, 80, 120]) await arcade.touch("touchMove", ...fingers(gap, -gap / 2));
    await arcade.touch("touchEnd");
    await expect
      .poll(() => placeOf(40, 30))
      .toEqual({
        x: expect.closeTo(x - 60, -1),
        y: expect.closeTo(y, -1),
        size: expect.closeTo(6 * size, 1),
      });
    await expect(arcade.button("Undo")).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(x - 60 + 10, y - 10);
    expect((await tryIt(arcade)).walls).toEqual([[40, 30]]);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test("the editor works by mouse and by keyboard, undoes a stroke, and keeps its work through a trial", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/editor");
  await grid(page).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Space", "ArrowDown", "ArrowDown", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  const { x, y, size } = await centreOfCell(page, [10, 10]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 4 * size, y, { steps: 2 });
  await page.mouse.up();
  await arcade.button("Undo").click();
  await page.getByRole("radio", { name: "Snake" }).check();
  await page.mouse.click(x, y);
  await page.mouse.click(x, y);
  await page.getByLabel("Width").selectOption("12");

  const drawn = {
    width: 12,
    walls: [
      [1, 1],
      [1, 3],
      [2, 3],
    ],
    snakes: [
      {
        cells: [
          [10, 10],
          [10, 9],
          [10, 8],
        ],
        heading: "down",
      },
    ],
  };
  expect(await tryIt(arcade)).toMatchObject(drawn);
  await arcade.button("Pause").click();
  await arcade.button("Exit").click();
  await expect(grid(page)).toBeVisible();
  await page.reload();
  expect(await tryIt(arcade)).toMatchObject(drawn);
});

test("a typed file opens, a bad one names its line and column, and a saved maze is on the set-up screen", async ({
  arcade,
  page,
}) => {
  const open = (text) =>
    page
      .getByLabel("Open maze file")
      .setInputFiles({ name: "maze.TXT", mimeType: "text/plain", buffer: Buffer.from(text) });
  await arcade.open("#/editor");
  await disclose(page, "As text");
  await open(`\uFEFFYard\r\n\r\n${ROWS.join("  \r\n").toUpperCase()}\r\n`);
  await expect(page.getByLabel("Maze name")).toHaveValue("Yard");
  await open(ROWS.with(2, "#...x....#").join("\n"));
  await expect(page.getByRole("alert")).toContainText('line 3, column 5: unknown character "x"');
  await arcade.button("Save").click();

  await arcade.open("#/snake");
  await pick(page, "Maze", "Yard");
  await arcade.button("Start").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ width: 10, height: 8, fruit: [[6, 3]] });

  await arcade.open("#/editor");
  await arcade.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("heading", { name: "Your mazes" })).toBeHidden();
});

test("typed text outlasts other edits, a refusal and a trial, until it is used or discarded", async ({
  arcade,
  page,
}) => {
  const text = page.getByLabel("Maze text");
  const unfinished = ROWS.slice(0, 5).join("\n");
  await arcade.open("#/editor");
  await page.getByText("As text").click();
  await text.fill(unfinished);
  await arcade.button("Use this text").click();
  await expect(page.getByRole("alert")).toContainText("10×5");
  await grid(page).press("Space");
  await expect(text).toHaveValue(unfinished);
  await tryIt(arcade);
  await page.goBack();
  await page.getByText("Not used yet").click();
  await expect(text).toHaveValue(unfinished);
  await arcade.button("Discard").click();
  await expect(text).toHaveValue(/^#\.{15}\n/);

  await text.fill(ROWS.join("\n"));
  await arcade.button("Use this text").click();
  await page.getByLabel("Maze name").fill("Yard");
  await expect(text).toHaveValue(["Yard", ...ROWS].join("\n"));
});

test("undoing a stroke keeps a name that was typed after it", async ({ arcade, page }) => {
  await arcade.open("#/editor");
  await grid(page).press("Space");
  await page.getByLabel("Maze name").pressSequentially("Yard");
  await arcade.button("Undo").click();
  await expect(arcade.button("Undo")).toBeDisabled();
  await expect(page.getByLabel("Maze name")).toHaveValue("Yard");
  expect((await tryIt(arcade)).walls).toEqual([]);
});

test("twists and mazes are one tap from the set-up screen, and a run with them resumes after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake");
  await arcade.button("Surprise me").click();
  await expect(page.getByRole("checkbox", { checked: true })).not.toHaveCount(0);
  await arcade.button("None").click();
  await page.getByRole("radio", { name: "Food" }).check();
  for (const name of [/^Sour/, /^Portals/]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("radio", { name: "Body" }).check();
  await page.getByRole("checkbox", { name: /^Peaceful/ }).check();
  await pick(page, "Fruit", "3 fruit");
  await picker(page, "Maze").click();
  await expect(page.getByRole("img", { name: "0 of 3 stars" })).toHaveCount(12);
  await page.getByRole("radio", { name: /Pillars/ }).click();
  await arcade.button("Start").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowDown");
  await arcade.until((run) => run.tick > 3);
  await page.keyboard.press("p");
  const paused = await arcade.untilPhase("paused");
  expect([paused.fruit.length, paused.extras.length, paused.walls.length]).toEqual([6, 1, 16]);
  await page.reload();
  expect(await arcade.untilPhase("paused")).toEqual(paused);
});

test("a drawing that a link's maze has replaced comes back with Undo, even after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/editor");
  await grid(page).press("Space");
  await arcade.open(`#/editor?${new URLSearchParams({ maze: ["Yard", ...ROWS].join("\n") })}`);
  await expect(page.getByLabel("Maze name")).toHaveValue("Yard");
  expect(await tryIt(arcade)).toMatchObject({ width: 10 });
  await page.goBack();
  await page.reload();
  await arcade.button("Undo").click();
  expect(await tryIt(arcade)).toMatchObject({ width: 16, walls: [[0, 0]] });
});

test("the result of a built-in maze shows its stars and the next target", async ({ arcade, page }) => {
  await arcade.start(`#/snake?${new URLSearchParams({ maze: MAZES[0].maze, speed: 25, seed: 1 })}`);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("dialog").getByRole("img", { name: "0 of 3 stars" })).toBeVisible();
  await expect(page.getByText(`Next star at ${MAZES[0].stars[0]}`)).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a friend's maze is in sight, can be kept, and leaves the player's own set-up and run alone", async ({
    arcade,
    page,
  }) => {
    const title = "W".repeat(40);
    await arcade.freezeTime();
    await arcade.start("#/snake?board=10x10&speed=20");
    await arcade.open(`#/maze?${await pack([title, ...ROWS].join("\n"))}`);
    for (const part of [page.locator(".poster canvas"), arcade.button("Play"), arcade.button("Keep")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await arcade.pass(100);
    await arcade.button("Play").tap();
    expect(await arcade.untilPhase("countdown")).toMatchObject({ height: 8, stepMs: 125 });
    await arcade.button("Pause").tap();
    await arcade.button("Exit").tap();
    await expect(arcade.button("Continue")).toBeVisible();
    await arcade.button("Keep").tap();
    await expect(arcade.button("Kept")).toBeVisible();
    await arcade.open();
    await expect(quickPlay(page)).toContainText(/Continue.*Shared maze/);
    await expect(page.locator(".strip")).toContainText(/10×10.*Continue Free play/);
    await arcade.open("#/snake");
    await expect(picker(page, "Board")).toContainText("10×10");
    await pick(page, "Maze", title);
    // A title of one long word is broken and cut short, but stays within its key.
    expect(
      (await layoutFaults(page)).filter((fault) => !/broken across lines|W" does not fit/.test(fault)),
    ).toEqual([]);
  });
});

const ownMazes = (page) => page.locator(".own-maze h3");

async function drawAndSave(arcade, ...keys) {
  for (const key of [...keys, "Space"]) await grid(arcade.page).press(key);
  await arcade.button("Save").click();
}

test("Save replaces no other maze and doubles none, through New, Edit, Undo and As text", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/editor");
  await drawAndSave(arcade);
  await arcade.button("New").click();
  for (const key of ["ArrowRight", "Space"]) await grid(page).press(key);
  await arcade.button("Edit").click();
  await arcade.button("Undo").click();
  await arcade.button("Save").click();
  await expect(ownMazes(page)).toHaveText(["Maze 16×16", "Maze 16×16 (2)"]);

  await arcade.button("New").click();
  await arcade.button("Undo").click();
  await drawAndSave(arcade, "ArrowRight");
  await page.getByText("As text").click();
  const drawn = await page.getByLabel("Maze text").inputValue();
  for (const text of [drawn.replace(/\.$/, "#"), ROWS.join("\n")]) {
    await page.getByLabel("Maze text").fill(text);
    await arcade.button("Use this text").click();
    await arcade.button("Save").click();
  }
  await expect(ownMazes(page)).toHaveText(["Maze 10×8", "Maze 16×16", "Maze 16×16 (2)"]);

  for (const [name, button] of [
    ["One", "Save"],
    ["Two", "Save"],
    ["Three", "Rename instead"],
  ]) {
    await page.getByLabel("Maze name").fill(name);
    await arcade.button(button).click();
  }
  await expect(ownMazes(page)).toHaveText(["Maze 16×16", "Maze 16×16 (2)", "One", "Three"]);
});

test("the set-up follows its maze when that is edited, and lets go of it when it is deleted", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/editor");
  await drawAndSave(arcade);
  await arcade.button("Play").click();
  await picker(page, "Maze").click();
  await arcade.link("Edit this maze").click();
  await drawAndSave(arcade, "ArrowRight");
  await arcade.button("Back").click();
  await arcade.button("Start").click();
  expect((await arcade.untilPhase("countdown")).walls).toHaveLength(2);
  await page.keyboard.press("p");
  await arcade.button("End run").click();
  await arcade.open("#/editor");
  await arcade.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await arcade.open();
  await expect(quickPlay(page)).toContainText("Classic · Large 24×24");
});

test("typing a width crops nothing on the way, and a file that is not UTF-8 is refused as such", async ({
  arcade,
  page,
}) => {
  const wide = ROWS.map((row) => row + "#".repeat(14));
  const open = (buffer) =>
    page.getByLabel("Open maze file").setInputFiles({ name: "m.txt", mimeType: "text/plain", buffer });
  await arcade.open("#/editor");
  await disclose(page, "As text");
  await open(Buffer.from(["Café", ...wide].join("\n"), "latin1"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await open(Buffer.from(wide.join("\n")));
  await expect(page.getByLabel("Width")).toHaveValue("24");
  for (const width of ["20", "28"]) await page.getByLabel("Width").selectOption(width);
  const { width, walls } = await tryIt(arcade);
  expect([width, walls.length]).toEqual([28, wide.join("").split("#").length - 1]);
});

test.describe("on the smallest phone", () => {
  test.use(SMALL_PHONE);

  test("the editor shows every tool and its name without a scroll", async ({ arcade, page }) => {
    await arcade.open("#/editor");
    const note = await page.locator(".choice-note").boundingBox();
    const actions = await page.locator(".editor-actions").boundingBox();
    expect(note.y + note.height).toBeLessThanOrEqual(actions.y);
    await expect(page.locator(".editor-actions")).toBeInViewport({ ratio: 1 });
  });

  test("the editor's More leads to Save @matrix", async ({ arcade }) => {
    await arcade.open("#/editor");
    await expect(arcade.button("More")).toBeInViewport({ ratio: 1 });
    await expect(arcade.button("Save")).not.toBeInViewport();
    await arcade.button("More").tap();
    await expect(arcade.button("Save")).toBeInViewport({ ratio: 1 });
  });
});
