// Renders the PNG icons in public/ from public/icon.svg: npm run icons
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.mjs";

const svg = readFileSync("public/icon.svg", "utf8");
const [, green] = /<rect[^>]*fill="(#\w+)"/.exec(svg);

// A launcher cuts its own shape out of a full-bleed icon, so the drawing shrinks to the safe middle.
const ICONS = [
  { name: "icon-192", size: 192, scale: 1, ground: "none" },
  { name: "icon-512", size: 512, scale: 1, ground: "none" },
  { name: "icon-maskable", size: 512, scale: 0.78, ground: green },
  { name: "apple-touch-icon", size: 180, scale: 0.95, ground: green },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, scale, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body{margin:0;background:${ground}}svg{display:block;scale:${scale}}</style>${svg}`,
  );
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
