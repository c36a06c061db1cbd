import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { CHROMIUM_ARGS, findChromium, findProgram } from "../browser/support/chromium.mjs";

// Each engine opens as { goto(url), run(fn, ...args), press(key), close() }.

async function openWithPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (fn, ...args) => page.evaluate(fn, ...args),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** WebKitGTK speaks plain WebDriver, and needs a display. */
async function openWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "webkit-"))];
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
    },
  );
  async function send(method, path, body) {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  return {
    goto: (url) => post("/url", { url }),
    run: (fn, ...args) => post("/execute/sync", { script: `return (${fn})(...arguments)`, args }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async close() {
      await send("DELETE", `/session/${sessionId}`).finally(() => process.kill(-driver.pid));
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const ENGINES = {
  Chromium: () =>
    openWithPuppeteer({
      executablePath: findChromium(),
      args: [...CHROMIUM_ARGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  Firefox: () =>
    openWithPuppeteer({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") }),
  WebKit: openWebKit,
};
