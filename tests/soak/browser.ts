import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../browser/support/chromium.mjs";

function addressOf(child) {
  return new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (chunk) => {
      said += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    child.on("exit", () => reject(new Error(`The browser did not start:\n${said}`)));
  });
}

/** Starts a browser on a profile, in a process group of its own, so that a kill takes all of it at once. */
export async function startBrowser(profile) {
  const flags = [
    "--headless",
    "--no-sandbox",
    "--remote-debugging-port=0",
    "--window-size=480,640",
    "--lang=en-US",
  ];
  const child = spawn(
    findChromium(),
    [...CHROMIUM_ARGS, ...flags, `--user-data-dir=${profile}`, "about:blank"],
    {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const exited = once(child, "exit");
  const browser = await chromium.connectOverCDP(await addressOf(child));
  const [context] = browser.contexts();
  return {
    version: browser.version(),
    page: context.pages()[0] ?? (await context.newPage()),
    async kill() {
      if (child.signalCode === null && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
      await exited;
    },
  };
}
