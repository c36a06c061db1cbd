// Renders the PNG icons in public/ from public/icon.svg: npm run icons
// It needs pngquant, since a browser fetches an icon on a first visit, and a palette makes it a third of the size.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.mjs";

const svg = readFileSync("public/icon.svg", "utf8");

// A launcher cuts its own shape out of a full-bleed icon, so that one shows more of the ground around the head.
const fullBleed = (margin) =>
  svg
    .replace(' clip-path="url(#tile)"', "")
    .replace("0 0 200 200", `${-margin} ${-margin} ${200 + 2 * margin} ${200 + 2 * margin}`);

const ICONS = [
  { name: "icon-192", size: 192, picture: svg },
  { name: "icon-512", size: 512, picture: svg },
  { name: "icon-maskable", size: 512, picture: fullBleed(20) },
  { name: "apple-touch-icon", size: 180, picture: fullBleed(0) },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, picture } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${picture}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
  execFileSync("pngquant", ["--force", "--strip", "--speed=1", "--ext=.png", `public/${name}.png`]);
}
await browser.close();
