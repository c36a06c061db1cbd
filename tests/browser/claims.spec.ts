import { writeChallenge } from "../../src/engine/challenge.ts";
import { replayOf } from "../../src/engine/playback.ts";
import { emptyDraft, painted } from "../../src/games/snake/screens/mazes/drafts.ts";
import { pack } from "../../src/platform/packing.ts";
import { begin } from "../unit/games/snake/support.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { backupWith, importBackup, putEarlierScore, resultIn } from "./support/keeping.ts";
import { figure, passSteps, passUntilResult, playStraight, quickPlay } from "./support/runs.ts";

// What the screens say of the player's runs must be so.

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.freezeTime());

test("Home gives a slowed run's best under the speeds that it is the best of", async ({ arcade, page }) => {
  await arcade.start("#/snake?board=10x10&speed=11&seed=5");
  await putEarlierScore(page, 30, 10);
  for (const key of ["-", "ArrowRight"]) await page.keyboard.press(key);
  await passSteps(arcade, 5);
  await arcade.open();
  await expect(quickPlay(page)).toContainText(/Score 10 · Classic · Small 10×10 · Speed 1\W+10.*Best 30/);
});

test("turning the phone does not change the set-up that was played", async ({ arcade, page }) => {
  await arcade.start("#/snake");
  await page.keyboard.press("p");
  await arcade.button("End run").click();
  await page.setViewportSize({ width: 844, height: 390 });
  await arcade.button("Exit").click();
  await expect(quickPlay(page)).toContainText("Tall 16×26");
});

test("a first, idle run is no record and has no rank, and one that beats another is and has", async ({
  arcade,
  page,
}) => {
  await playStraight(arcade, "#/snake?board=10x10&speed=19");
  await expect(page.getByRole("dialog")).toContainText("Your first score here");
  await expect(page.getByRole("dialog")).not.toContainText(/record|Rank/);
  await putEarlierScore(page, 5);
  await playStraight(arcade);
  await expect(page.getByRole("dialog")).toContainText(/New record!.*Rank#1/);
});

test("Scores opens on a list that has some, tells namesakes apart, and names the winner between friends", async ({
  arcade,
  page,
}) => {
  const maze = (x) => painted(emptyDraft({ width: 8, height: 8 }), "wall", [[x, 0]]);
  const results = [
    resultIn({ mode: "duel", rival: "human" }, { id: "match", countsAs: "match", playedAt: 1 }),
    ...[1, 2].map((x) => resultIn({ maze: maze(x) }, { id: `${x}`, score: 10 * x, playedAt: 1 + x })),
  ];
  await importBackup(arcade, backupWith({ results }), 3);
  await arcade.start("#/snake?board=16x16&speed=25&seed=5");
  await page.keyboard.press("ArrowUp");
  await passUntilResult(arcade);
  await arcade.expectScores([20]);
  await expect(page.getByRole("option")).toHaveText([
    /Maze 8×8.*19$/,
    /Maze 8×8.*19 \(2\)$/,
    /Medium 16×16/,
    /Duel/,
  ]);
  await page.getByLabel("Category").selectOption({ index: 2 });
  await expect(page.getByText("No run in this category has scored yet.")).toBeVisible();
  await page.getByLabel("Category").selectOption({ index: 3 });
  await expect(page.locator("td.score")).toHaveText(["Player 2 won"]);
  await expect(figure(page, "Player 2 won")).toHaveText("1");
});

test("a waiting duel is not said to count, and a shared one calls nobody You", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=duel&board=10x10");
  await expect(figure(page, "You ◆")).toBeVisible();
  await arcade.open("#/snake");
  await expect(page.locator("footer")).toContainText(/waiting run\.StartContinueDuel · Small 10×10$/);
  await arcade.open(
    `#/challenge?${await pack(writeChallenge(replayOf(begin({ mode: "duel" }).step(3).run)))}`,
  );
  await expect(figure(page, "Player ◆")).toBeVisible();
  await arcade.button("Watch").click();
  await expect(figure(page.locator(".replay-player"), "Player ◆")).toBeVisible();
});

test("a name that is typed past the limit leaves the old one in place", async ({ arcade, page }) => {
  const field = page.getByLabel("Player name");
  await arcade.open("#/settings");
  await field.fill("Al");
  await field.blur();
  await field.clear();
  await field.pressSequentially("x".repeat(26));
  await expect(page.getByRole("alert")).toContainText("not saved");
  await arcade.open();
  await expect(field).toBeHidden();
  await arcade.open("#/settings");
  await expect(field).toHaveValue("Al");
});

test("End run finishes a peaceful run, with a result, a listing and a replay", async ({ arcade, page }) => {
  await arcade.start("#/snake?board=10x10&speed=25&twists=peaceful&seed=5");
  await page.keyboard.press("ArrowRight");
  await passSteps(arcade, 12);
  await arcade.button("Pause").tap();
  await arcade.button("End run").tap();
  await expect(figure(page.getByRole("dialog", { name: "Run ended" }), "Score")).toHaveText("10");
  const { tick, phase } = await arcade.snapshot();
  expect(phase).toBe("over");
  await arcade.button("Exit").tap();
  await expect(quickPlay(page).getByRole("button")).toHaveText("Play");
  await arcade.expectScores([10]);
  await arcade.link("Watch replay 1").click();
  await expect(page.getByLabel("Position")).toHaveAttribute("max", `${tick}`);
});
