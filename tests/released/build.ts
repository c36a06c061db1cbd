import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const RELEASE = "2a0ba8a";

/** Builds the release from git's history, with the packages that are installed now, and keeps it for next time. */
export function releasedBuild() {
  const kept = join(tmpdir(), `pocket-arcade-${RELEASE}`);
  if (existsSync(join(kept, "index.html"))) return kept;
  const source = mkdtempSync(`${kept}-source-`);
  execFileSync("git", ["archive", "--output", join(source, "source.tar"), RELEASE]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: source });
  symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], {
    cwd: source,
    env: { ...process.env, NODE_ENV: "production" },
  });
  rmSync(kept, { recursive: true, force: true });
  renameSync(join(source, "dist"), kept);
  rmSync(source, { recursive: true });
  return kept;
}
