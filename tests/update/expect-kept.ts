import { expect, test } from "@playwright/test";
import { disclose, figure, passSteps, picker } from "../browser/support/runs.ts";
import { MAZE_NAME, NAME } from "./use-release.ts";

// What today's build must show of all that `useRelease` made. A snapshot may have gained fields since.

/** The replay on screen moves by itself, and ends as the run did. */
async function expectReplayOf(arcade, run) {
  await arcade.untilPhase("running");
  expect((await passSteps(arcade, 2)).tick).toBeGreaterThan(1);
  await arcade.page.locator(".playback-bar input").fill(String(run.tick));
  expect(await arcade.untilPhase("over")).toMatchObject(run);
}

export async function expectProfile(arcade, { results, waiting, draft }) {
  const { page } = arcade;

  await test.step("Chinese, the other settings and the picture", async () => {
    await arcade.open("#/settings");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("设置");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await page.getByRole("radio", { name: "English" }).check();
    await expect(page.getByLabel("Player name")).toHaveValue(NAME);
    await expect(page.getByLabel("Sound", { exact: true })).not.toBeChecked();
    for (const name of ["Dark", "Left"])
      await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
    await expect(page.locator(".line img")).toHaveJSProperty("naturalWidth", 192);
  });

  await test.step("each score and its replay", async () => {
    for (const { run, list } of results) {
      await arcade.open(`#/scores?${new URLSearchParams({ list })}`);
      await expect(page.getByLabel("Category")).toHaveValue(list);
      await expect(page.locator("td.score")).toHaveText([String(run.score)]);
      await expect(page.locator("td.player bdi")).toHaveText([NAME]);
      await page.locator("td.watch a").click();
      await expectReplayOf(arcade, run);
    }
  });

  await test.step("the streak, the star, the saved maze and the draft", async () => {
    await arcade.open("#/daily");
    await expect(figure(page, "Streak")).toHaveText("1");
    await arcade.open("#/snake");
    await picker(page, "Maze").click();
    await expect(page.getByRole("radio", { name: "Pillars 1 of 3 stars" })).toBeAttached();
    await expect(page.getByRole("radio", { name: MAZE_NAME })).toBeAttached();
    await arcade.open("#/editor");
    await disclose(page, "As text");
    await expect(page.getByLabel("Maze text")).toHaveValue(draft);
  });

  await test.step("each waiting run, which goes on from the same tick", async () => {
    for (const { slot, run } of waiting) {
      await arcade.open();
      await arcade.open(`#/${slot}/play`);
      expect(await arcade.untilPhase("paused")).toMatchObject(run);
      await arcade.button("Continue").click();
      await arcade.untilPhase("countdown");
      await arcade.pass(3000);
      expect((await passSteps(arcade, 1)).tick).toBeGreaterThan(run.tick);
    }
  });
}

export async function expectLinks(arcade, { results, setups, maze }) {
  await test.step("challenge links", async () => {
    for (const { run, link } of results) {
      await arcade.page.goto(link);
      await arcade.button("Watch").click();
      await expectReplayOf(arcade, run);
    }
  });

  await test.step("set-up links", async () => {
    for (const { run, link } of setups) {
      await arcade.start(link);
      expect(await arcade.untilPhase("countdown")).toMatchObject(run);
    }
  });

  await test.step("the maze's link, which has no seed", async () => {
    await arcade.open(maze.link);
    await expect(arcade.page.getByRole("heading", { name: MAZE_NAME })).toBeVisible();
    await arcade.button("Play").click();
    const { width, height, walls, snakes } = maze.run;
    expect(await arcade.untilPhase("countdown")).toMatchObject({ width, height, walls, snakes });
  });
}
