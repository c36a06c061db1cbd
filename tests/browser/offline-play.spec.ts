import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/arcade.ts";
import { figure, headingOf, passSteps, passUntilResult, SHORT_RUN } from "./support/runs.ts";
import { DIST } from "./support/server.ts";

test.use(PHONE);

test("with the server stopped, a run steered by key, swipe and D-pad reaches the top 10", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.freezeTime();
  await arcade.open();
  await arcade.stored();
  server.stop();
  await page.reload();
  await page.getByRole("link", { name: /^Free play/ }).tap();
  await arcade.button("Start").tap();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ width: 16, height: 26 });
  await expect(page.getByText("Swipe anywhere to turn")).toBeVisible();
  await arcade.pass(3000);
  expect((await passSteps(arcade, 8)).score).toBe(10);
  await expect(page.locator(".hud .figures dd")).toHaveText(["10", "4", "15", "0:01", "10"]);

  await page.keyboard.press("ArrowUp");
  expect(headingOf(await passSteps(arcade, 1))).toBe("up");
  await arcade.swipe({ x: 200, y: 400 }, [-30, 0]);
  expect(headingOf(await passSteps(arcade, 1))).toBe("left");
  await arcade.touch("touchStart", await arcade.centreOf(arcade.button("Up")));
  expect(headingOf(await passSteps(arcade, 1))).toBe("up");
  await arcade.touch("touchMove", await arcade.centreOf(arcade.button("Right")));
  expect(headingOf(await passSteps(arcade, 1))).toBe("right");
  await arcade.touch("touchEnd");

  await passUntilResult(arcade);
  const { score } = await arcade.snapshot();
  const result = page.getByRole("dialog", { name: "Game over" });
  await expect(figure(result, "Score")).toHaveText(`${score}`);
  await expect(figure(result, "Length")).toHaveText(`${3 + score / 10}`);
  await expect(figure(result, "Time")).toHaveText("0:03");
  await expect(figure(result, "Rank")).toHaveText("#1");
  await page.reload();
  await arcade.expectScores([score]);

  await arcade.start(SHORT_RUN);
  await expect(page.getByText("Swipe anywhere to turn")).toBeHidden();
});

test("a run played in real time gives the same final snapshot under verify", async ({ arcade, page }) => {
  await arcade.start("#/snake?board=10x10&speed=22");
  await page.keyboard.press("ArrowRight");
  await arcade.until(({ score }) => score > 0);
  for (const key of ["ArrowUp", "+", "ArrowLeft", "-", "+"]) await page.keyboard.press(key);
  const { phase: _, ...last } = await arcade.untilPhase("over");
  await arcade.button("Replay").tap();
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("Save replay").tap()]);
  const file = await download.path();
  const { status, stdout } = spawnSync(process.execPath, [`${DIST}-cli/main.js`, "verify", file], {
    encoding: "utf8",
  });
  expect([status, JSON.parse(stdout)]).toEqual([0, last]);
  expect(JSON.parse(readFileSync(file, "utf8")).score).toBe(last.score);
});
