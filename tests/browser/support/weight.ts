import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.ts";

export function gzippedBytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
}

/** The page, its logo and the script that it names. */
export function firstPlayFiles() {
  const html = readFileSync(join(DIST, "index.html"), "utf8");
  const named = Array.from(html.matchAll(/"\.\/([^"]+\.(?:js|css))"/g), ([, file]) => file);
  return ["index.html", "icon.svg", ...named];
}

/** Every file but the large icons and the screenshots, which a browser fetches only to install the app. */
export function wholeVisitFiles() {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  return files.filter((file) => !/^(screenshot|apple-touch|icon-512|icon-maskable)/.test(file));
}
