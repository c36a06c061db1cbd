import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { languageTags } from "../../../scripts/locales.ts";
import { DIST } from "./server.ts";

export function gzippedBytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
}

/** The page, its logo, the script that it names, and the files of some chunks. */
function pageWith(...parts) {
  const html = readFileSync(join(DIST, "index.html"), "utf8");
  const assets = readdirSync(join(DIST, "assets")).filter((file) =>
    parts.some((part) => file.startsWith(`${part}-`)),
  );
  const files = new Set([
    ...Array.from(html.matchAll(/"\.\/([^"]+\.(?:js|css))"/g), ([, file]) => file),
    ...assets.map((file) => `assets/${file}`),
  ]);
  for (const file of files) {
    const source = readFileSync(join(DIST, file), "utf8");
    for (const [, imported] of source.matchAll(/(?:from|import)"\.\/([^"]+)"/g))
      files.add(`assets/${imported}`);
  }
  return ["index.html", "icon.svg", ...files];
}

export const homeFiles = (language = "en") => pageWith(language);

/** Those, with all that Snake and the play screen add. */
export const firstPlayFiles = () => pageWith("en", "snake", "play-screen");

export const heaviestHome = () => Math.max(...languageTags().map((tag) => gzippedBytes(homeFiles(tag))));

/** Every file but the large icons and the screenshots, which a browser fetches only to install the app, the links' picture and the licences. */
export function wholeVisitFiles() {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  return files.filter(
    (file) => !/^(screenshot|apple-touch|icon-512|icon-maskable|link-preview|licences)/.test(file),
  );
}
