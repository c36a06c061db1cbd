import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

const MAIN = fileURLToPath(new URL("../../../dist-cli/main.js", import.meta.url));

export function run(...args) {
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8", maxBuffer: 1e8 });
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^pocket-arcade: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([2, ""]);
}

/** Starts a server that lasts for the test, and gives its address and a way to read what it has printed. */
export async function serving(args, command = [process.execPath, MAIN]) {
  const [program, ...first] = command;
  const child = spawn(program, [...first, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  const address = /http:\/\/127\.0\.0\.1:\d+\//;
  await expect.poll(() => printed, { timeout: 30_000 }).toMatch(address);
  return { url: address.exec(printed)[0], printed: () => printed };
}

export async function expectApp(url) {
  const page = await (await fetch(url)).text();
  expect(page).toContain("<title>Pocket Arcade</title>");
  const types = [
    [/type="module"[^>]* src="([^"]+)"/.exec(page)[1], "javascript"],
    ["sw.js", "javascript"],
    ["manifest.webmanifest", "manifest+json"],
    ["icon-192.png", "image/png"],
  ];
  for (const [path, type] of types) {
    expect((await fetch(new URL(path, url))).headers.get("content-type"), path).toContain(type);
  }
}
