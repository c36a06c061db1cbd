import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";

const ENDLESS = {
  format: "pocket-arcade-replay",
  version: 1,
  game: "snake",
  seed: 1,
  commands: [],
  ticks: 5_000_001,
};

/** Each `prepare` readies an input that is just over a limit, and gives the act of handing it in. */
function file(label, content, bytes = content.length) {
  return async (page, folder) => {
    const path = join(folder, `${bytes}`);
    await writeFile(path, content);
    await truncate(path, bytes);
    const input = page.getByLabel(label, { exact: true });
    await input.waitFor();
    return () => input.setInputFiles(path);
  };
}

async function longLink(page) {
  await page.getByRole("heading").first().waitFor();
  return () => page.evaluate(() => location.assign(`#/snake?mode=${"x".repeat(256_001)}`));
}

async function longName(page) {
  const input = page.getByLabel("Player name");
  await input.waitFor();
  return () => input.fill("x".repeat(25));
}

export const LIMITS = [
  { input: "replay", limit: "20 MB", screen: "#/scores", prepare: file("Open replay", "", 20_000_001) },
  {
    input: "replay",
    limit: "5,000,000 ticks",
    screen: "#/scores",
    prepare: file("Open replay", JSON.stringify(ENDLESS)),
  },
  { input: "backup", limit: "100 MB", screen: "#/settings", prepare: file("Import backup", "", 100_000_001) },
  { input: "picture", limit: "40 MB", screen: "#/settings", prepare: file("Fruit picture", "", 40_000_001) },
  { input: "player name", limit: "24 characters", screen: "#/settings", prepare: longName },
  { input: "link", limit: "256 kB", screen: "#/", prepare: longLink },
];

export function refusal(page, { input, limit }) {
  return page.getByRole("alert").filter({ hasText: new RegExp(`${input}.*${limit}`) });
}
