import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { MAZES } from "../../src/games/snake/rules/mazes.ts";
import { keyOf } from "../browser/support/journey.ts";
import { download, finish, SHORT_RUN, untilSaved, upload } from "../browser/support/keeping.ts";
import { choose, passSteps, untilStored } from "../browser/support/runs.ts";

// A player's time with the release, by its own screens. What they see there is what today's build must show.

export const NAME = "玩家 <b>A</b>";
export const MAZE_NAME = "Yard 院子";
const PICTURE = readFileSync(new URL("../../public/icon-192.png", import.meta.url));

const SETUP_LINKS = [
  "#/snake?mode=orchard&level=advanced&board=16x26&fruit=3&twists=wrap,portals&seed=7",
  "#/snake?mode=duel&rival=hard&speed=20&seed=8",
  "#/tanks?mode=original&seed=9",
];

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The first step of the shortest way to a fruit. */
function wayToFruit({ snakes: [{ cells }], fruit, walls, width, height }) {
  const closed = new Set([...cells, ...walls].map(String));
  const queue = [{ cell: cells[0] }];
  for (const { cell, first } of queue) {
    if (fruit.map(String).includes(String(cell))) return first;
    for (const [way, [dx, dy]] of Object.entries(STEPS)) {
      const [x, y] = [cell[0] + dx, cell[1] + dy];
      if (x < 0 || y < 0 || x >= width || y >= height || closed.has(String([x, y]))) continue;
      closed.add(String([x, y]));
      queue.push({ cell: [x, y], first: first ?? way });
    }
  }
  throw new Error("No fruit can be reached");
}

async function eatUpTo(arcade, score) {
  let run = await arcade.untilPhase("countdown");
  await arcade.page.keyboard.press(keyOf(run.snakes[0].heading));
  for (; run.score < score; run = await passSteps(arcade, 1)) {
    expect(run.outcome).toBeNull();
    const way = wayToFruit(run);
    if (way !== run.snakes[0].heading) await arcade.page.keyboard.press(keyOf(way));
  }
}

async function leaveWaiting(arcade, slot) {
  await arcade.page.keyboard.press("p");
  const run = await arcade.untilPhase("paused");
  await untilSaved(arcade.page, { game: slot, tick: run.tick });
  return { slot, run };
}

/** Presses Share, and gives the link that the share sheet gets. */
async function sharedLink({ page, button }) {
  await page.evaluate(() => {
    window.link = undefined;
    navigator.share = async ({ url }) => Object.assign(window, { link: url });
  });
  await expect
    .poll(() =>
      button("Share")
        .click()
        .then(() => page.evaluate(() => window.link)),
    )
    .toBeDefined();
  return page.evaluate(() => window.link);
}

/** The run on screen is played out. It is then in a top 10, and can be shared. */
async function finishAndShare(arcade) {
  const run = await finish(arcade);
  expect(run.score).toBeGreaterThan(0);
  const link = await sharedLink(arcade);
  await arcade.open("#/scores");
  await expect(arcade.page.locator("td.score")).toHaveText([String(run.score)]);
  return { run, link, list: await arcade.page.getByLabel("Category").inputValue() };
}

async function startOf(arcade, link) {
  await arcade.start(link);
  return { link, run: await arcade.untilPhase("countdown") };
}

async function draw(page, ...keys) {
  for (const key of keys) await page.getByRole("button", { name: "Maze grid" }).press(key);
}

export async function useRelease(arcade) {
  const { page } = arcade;
  const made = { setups: [], results: [], waiting: [] };

  await test.step("settings and a picture", async () => {
    await arcade.open("#/settings");
    await page.getByLabel("Player name").fill(NAME);
    await page.getByLabel("Sound", { exact: true }).uncheck();
    await choose(page, "Theme", "Dark");
    await choose(page, "D-pad", "Left");
    await upload(page, "Fruit picture", PICTURE, "fruit.png");
    await arcade.button("Reset Fruit picture").waitFor();
  });

  await test.step("a saved maze, its link, and a draft", async () => {
    await arcade.open("#/editor");
    await draw(page, "Space", "ArrowDown", "Space");
    await page.getByLabel("Maze name").fill(MAZE_NAME);
    await arcade.button("Save").click();
    const { hash } = new URL(await sharedLink(arcade));
    await draw(page, "ArrowRight", "ArrowRight", "Space");
    await page.getByLabel("Maze name").fill("Draft");
    await page.getByText("As text").click();
    made.draft = await page.getByLabel("Maze text").inputValue();
    made.maze = await startOf(arcade, hash);
    expect(made.maze.run.walls).toHaveLength(2);
  });

  await test.step("set-up links", async () => {
    for (const link of SETUP_LINKS) made.setups.push(await startOf(arcade, link));
  });

  await test.step("scores in both games, a star in a maze, and the daily challenge", async () => {
    for (const [link, key] of [
      [SHORT_RUN, "ArrowRight"],
      ["#/tanks?mode=original&seed=3443", "ArrowUp"],
    ]) {
      await arcade.start(link);
      await page.keyboard.press(key);
      made.results.push(await finishAndShare(arcade));
    }
    await arcade.start(`#/snake?${new URLSearchParams({ maze: MAZES[0].maze, speed: 20, seed: 1 })}`);
    await eatUpTo(arcade, 100);
    made.results.push(await finishAndShare(arcade));
    await arcade.start("#/daily");
    await eatUpTo(arcade, 20);
    made.results.push(await finishAndShare(arcade));
  });

  await test.step("waiting runs of Snake and Waves, and a race", async () => {
    await arcade.start("#/snake?board=16x16&twists=bonus,sour&seed=2");
    await eatUpTo(arcade, 20);
    made.waiting.push(await leaveWaiting(arcade, "snake"));
    await arcade.start("#/tanks?mode=waves&seed=26");
    await page.keyboard.press("ArrowUp");
    await arcade.pass(6000);
    made.waiting.push(await leaveWaiting(arcade, "tanks"));
    await page.goto(made.results[2].link);
    await arcade.button("Race").click();
    await eatUpTo(arcade, 10);
    made.waiting.push(await leaveWaiting(arcade, "challenge"));
  });

  await test.step("Chinese, and a backup", async () => {
    await arcade.open("#/settings");
    await page.getByRole("radio", { name: "简体中文" }).check();
    await untilStored(page, "language", "zh");
    made.backup = await download(arcade, "导出备份");
  });
  return made;
}
