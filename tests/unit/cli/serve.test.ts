import { once } from "node:events";
import { get } from "node:http";
import { renderANSI } from "uqr";
import { expect, test } from "vitest";
import { expectApp, expectRefusal, run, serving } from "./command.ts";

test("--port 0 serves the app on a free port of 127.0.0.1, and prints one line", async () => {
  const { url, printed } = await serving(["--port", "0"]);
  await expectApp(url);
  expect(printed()).toBe(`Pocket Arcade is at ${url}\n`);
  expect((await fetch(`${url}package.json`)).status).toBe(404);
});

test("--host prints the address as a QR code, and says when a phone cannot reach it", async () => {
  const { url, printed } = await serving(["--host", "127.0.0.1", "--port", "0"]);
  await expect.poll(printed, { timeout: 30_000 }).toContain("Only this computer");
  expect(printed()).toContain(renderANSI(url));
  await expectApp(url);
});

test("a port in use is named, with the way out", async () => {
  const { port } = new URL((await serving(["--port", "0"])).url);
  expectRefusal(run("--port", port), new RegExp(`in use.*${port}.*--port`));
});

test.each([
  [["--port", "65536"], /--port.*65536/],
  [["--prot", "1"], /--prot/],
  [["verfy"], /unknown command.*verfy/],
])("%j exits 2 with one line that names the mistake", (args, cause) => {
  expectRefusal(run(...args), cause);
});

test("--help lists every command", () => {
  const { status, stdout } = run("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/--port.*verify FILE.*autoplay/s);
});

test("no odd request ends the server", async () => {
  const { url } = await serving(["--port", "0"]);
  const ranges = ["bytes=10-5", "bytes=-5", "bytes=1e9-", "rubbish"].map((range) => ["/", { range }]);
  const paths = [
    "/%",
    "/%00",
    "//",
    "/assets",
    "/assets/",
    "/index.html/x",
    "/../package.json",
    `/${"x".repeat(5000)}`,
    "*",
  ];
  for (const [path, headers] of [...ranges, ...paths.map((odd) => [odd, {}])]) {
    const [response] = await once(get(url, { path, headers }), "response");
    response.resume();
    expect([200, 400, 404], path).toContain(response.statusCode);
  }
  await expectApp(url);
});
