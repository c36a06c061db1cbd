import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { onTestFinished, test } from "vitest";
import { expectApp, serving } from "../unit/cli/command.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

// Vitest sets NODE_ENV, which would make these builds, one of them in the checkout, development builds.
const env = { ...process.env, NODE_ENV: undefined };
const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd, env });

function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

async function expectToServe(project, source) {
  await npm(project, "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const { url } = await serving(["--port", "0"], [join(project, "node_modules/.bin/pocket-arcade")]);
  await expectApp(url);
}

test("installed from npm pack, pocket-arcade serves the app", async () => {
  const project = emptyProject();
  await npm(CHECKOUT, "pack", "--pack-destination", project);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  await expectToServe(project, `./${tarball}`);
});

test("installed from a git URL of the last commit, pocket-arcade serves the app", async () => {
  await expectToServe(emptyProject(), `git+${pathToFileURL(CHECKOUT)}`);
});

test("installed globally from a git URL, pocket-arcade serves the app", async () => {
  const prefix = emptyProject();
  await npm(
    prefix,
    "install",
    "--global",
    "--prefix",
    prefix,
    "--prefer-offline",
    `git+${pathToFileURL(CHECKOUT)}`,
  );
  await expectApp((await serving(["--port", "0"], [join(prefix, "bin/pocket-arcade")])).url);
});
