import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { TOUR_TIME } from "./tour.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** axe needs timers that run, so it gets the real ones. */
export async function prepareAxe(arcade) {
  await arcade.page.addInitScript(`{
    const setTimeout = window.setTimeout.bind(window);
    const clearTimeout = window.clearTimeout.bind(window);
    window.loadAxe = () => { ${AXE} };
  }`);
  await arcade.freezeTime(TOUR_TIME);
}

export function axeFaults(page) {
  return page.evaluate(async () => {
    if (!window.axe) window.loadAxe();
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`));
  });
}
