import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.ts";

export function gzippedBytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
}

/** The page, and the script, style sheet and icon that it names. */
export function firstPlayFiles() {
  const html = readFileSync(join(DIST, "index.html"), "utf8");
  return ["index.html", ...Array.from(html.matchAll(/"\.\/([^"]+\.(?:js|css|svg))"/g), ([, file]) => file)];
}

/** Every file that a visit or an installation can fetch, but for the install dialog's screenshots. */
export function wholeVisitFiles() {
  return readdirSync(DIST, { recursive: true }).filter(
    (file) => /\.\w+$/.test(file) && !file.startsWith("screenshot"),
  );
}
