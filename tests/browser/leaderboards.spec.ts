import { expect, test } from "./support/arcade.ts";
import { backupWith, importBackup, resultIn } from "./support/keeping.ts";
import { disclose, figure, passSteps, passUntilResult, playStraight, SHORT_RUN } from "./support/runs.ts";

test.beforeEach(({ arcade }) => arcade.freezeTime());

async function rename(arcade, name) {
  await arcade.open("#/settings");
  await arcade.page.getByRole("textbox", { name: "Player name" }).fill(name);
}

async function eatTwice(arcade) {
  await arcade.start(SHORT_RUN);
  await arcade.page.keyboard.press("ArrowRight");
  let run = await arcade.snapshot();
  while (run.score < 20 && run.phase === "running") {
    const [[x, y], [fruitX, fruitY]] = [run.snakes[0].cells[0], run.fruit[0]];
    const [across, upright] = [fruitX > x ? "Right" : "Left", fruitY > y ? "Down" : "Up"];
    await arcade.page.keyboard.press(`Arrow${fruitY === y ? across : upright}`);
    run = await passSteps(arcade, 1);
  }
  await passUntilResult(arcade);
}

test("the top 10 puts higher and then newer scores first, by name, and marks the new row", async ({
  arcade,
  page,
}) => {
  await rename(arcade, "Best");
  await eatTwice(arcade);
  for (const name of ["Older", "<b>新</b>"]) {
    await rename(arcade, name);
    await playStraight(arcade);
  }
  await expect(figure(page.getByRole("dialog"), "Rank")).toHaveText("#2");
  await arcade.button("Scores").click();
  await expect(page.locator("td.score")).toHaveText(["20", "10", "10"]);
  await expect(page.locator("td.player bdi")).toHaveText(["Best", "<b>新</b>", "Older"]);
  await expect(page.locator("tr[aria-current=true] .rank")).toHaveText("2");
  await disclose(page);
  await expect(page.getByRole("img", { name: "Recent scores: 20, 10, 10" })).toBeVisible();
  await expect(figure(page, "Runs")).toHaveText("3");
  await expect(figure(page, "Points")).toHaveText("40");
});

test("an Arena that ended in a draw is not listed as a first place", async ({ arcade, page }) => {
  const first = (id, score, outcome) =>
    resultIn({ mode: "arena" }, { id, score, outcome, figures: { place: 1, knockOuts: 0 } });
  await importBackup(arcade, backupWith({ results: [first("a", 300, "won"), first("b", 200, "lost")] }), 2);
  await arcade.expectScores([300, 200]);
  await expect(page.locator("td.details")).toHaveText([/^Place 1 · /, /^A draw · /]);
});

test("each category has its list, the last played opens first, and clearing one asks", {
  tag: "@matrix",
}, async ({ arcade, page }) => {
  const category = page.getByRole("combobox", { name: "Category" });
  const answer = (name) => page.getByRole("dialog").getByRole("button", { name }).click();
  await eatTwice(arcade);
  await playStraight(arcade, "#/snake?board=10x10&speed=19&seed=42");
  await arcade.expectScores([10]);
  await expect(category.locator("option")).toHaveText([/10×10.*11\W+19/, /10×10.*20\W+25/]);
  const bests = page.locator(".best-row");
  await expect(bests).toHaveText([/Classic.*11\W+19 10$/, /Classic.*20\W+25 20$/]);
  await bests.last().click();
  await expect(page.locator("td.score")).toHaveText(["20"]);
  await category.selectOption({ index: 0 });
  await expect(page.locator("td.score")).toHaveText(["10"]);
  await category.selectOption({ index: 1 });
  await expect(page.locator("td.score")).toHaveText(["20"]);
  await disclose(page);
  await arcade.button("Clear").click();
  await expect(page.getByRole("dialog")).toContainText(/20\W+25/);
  await answer("Cancel");
  await page.reload();
  await expect(page.locator("td.score")).toHaveText(["20"]);
  await disclose(page);
  await arcade.button("Clear").click();
  await answer("Clear");
  await expect(category.locator("option")).toHaveText([/11\W+19/]);
  await expect(page.locator("td.score")).toHaveText(["10"]);
});

test("a name over 24 characters is refused by name", async ({ arcade, page }) => {
  await rename(arcade, "x".repeat(25));
  await expect(page.getByRole("alert")).toContainText("24 characters");
  await rename(arcade, "🐍".repeat(24));
  await expect(page.getByRole("alert")).toBeHidden();
});
