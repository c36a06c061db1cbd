// Draws every level as it begins, with all of its fruit numbered: npm run contact-sheet
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { levelOf } from "../src/games/snake/rules/journey/layout.ts";
import { LEVEL_COUNT, LEVELS_PER_WORLD } from "../src/games/snake/rules/journey/plan.ts";
import { drive } from "../tests/browser/support/arcade.ts";
import { launchOptions } from "../tests/browser/support/chromium.mjs";
import { startServer } from "../tests/browser/support/server.ts";

const FILE = "test-results/levels.png";
const STYLE = `
  body { display: grid; grid-template-columns: repeat(${LEVELS_PER_WORLD}, 1fr); gap: 10px 6px; margin: 8px; font: bold 14px sans-serif }
  div { position: relative; align-self: start } img { display: block; width: 100% }
  i { position: absolute; padding: 0 2px; background: #000b; color: #fff; font: 9px sans-serif; translate: -50% -50% }`;

function numbersOn(level) {
  const {
    fruit,
    layout: { width, height },
  } = levelOf(level);
  const place = (cell) =>
    `left: ${(100 * ((cell % width) + 0.5)) / width}%; top: ${(100 * (Math.floor(cell / width) + 0.5)) / height}%`;
  return fruit.map(({ cell }, index) => `<i style="${place(cell)}">${index + 1}</i>`).join("");
}

const server = await startServer();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 420, height: 1000 }, locale: "en-US" });
const arcade = drive(page, server.url);
const cards = [];
for (let level = 1; level <= LEVEL_COUNT; level++) {
  await arcade.open(`#/snake?mode=journey&level=${level}`);
  await page.locator(".level-card small", { hasText: `Level ${level}` }).waitFor();
  const board = (await page.locator(".picture").screenshot()).toString("base64");
  const name = await page.locator(".level-card h2").innerHTML();
  cards.push(
    `<section>${level} ${name}<div><img src="data:image/png;base64,${board}">${numbersOn(level)}</div></section>`,
  );
}
await page.setViewportSize({ width: 2000, height: 1000 });
await page.setContent(`<style>${STYLE}</style>${cards.join("")}`);
mkdirSync("test-results", { recursive: true });
await page.screenshot({ path: FILE, fullPage: true });
console.log(`Drew ${FILE}`);
await browser.close();
server.stop();
