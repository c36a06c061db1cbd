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
