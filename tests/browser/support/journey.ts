import { solvedRun } from "../../../src/games/snake/rules/journey/solution.ts";
import { expect } from "./arcade.ts";
import { putRecord } from "./keeping.ts";

/** Opens a screen as a player who has finished these levels, and has these further stars, such as "3:par". */
export async function openHaving(arcade, hash, earned) {
  await arcade.open("#/journey");
  await expect(arcade.page.locator(".stop")).toHaveCount(60);
  for (const key of earned) await putRecord(arcade.page, "progress", { key: `level:${key}`, value: 1 });
  await arcade.open(hash);
  await arcade.page.reload();
  await expect(arcade.page.locator("main")).toBeVisible();
}

export const levelsUpTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export const keyOf = (way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;

/** Plays the stored solution of the level on screen, by keys. The page's clock must be frozen. */
export async function playSolution(arcade, level) {
  const { commands, state } = solvedRun(level);
  const { stepMs } = await arcade.snapshot();
  async function passUntilTick(wanted) {
    for (let { tick } = await arcade.snapshot(); tick < wanted; { tick } = await arcade.snapshot())
      await arcade.pass(Math.max(0.5, wanted - tick - 1) * stepMs);
  }
  for (const [tick, way] of commands) {
    await passUntilTick(tick);
    await arcade.page.keyboard.press(keyOf(way));
  }
  await passUntilTick(state.tick);
  await passUntilResult(arcade);
}

export async function passUntilResult(arcade) {
  while ((await arcade.snapshot()).phase !== "over") await arcade.pass(500);
  await arcade.pass(1200);
  await expect(arcade.button("Play again")).toBeVisible();
}
