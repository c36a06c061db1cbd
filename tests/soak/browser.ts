import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.mjs";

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
  const { executablePath, args } = launchOptions();
  const flags = [
    "--headless",
    "--remote-debugging-port=0",
    "--window-size=480,640",
    "--lang=en-US",
    `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const child = spawn(executablePath, [...args, ...flags, "about:blank"], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const killAll = () =>
    child.signalCode === null && child.exitCode === null && process.kill(-child.pid, "SIGKILL");
  process.once("exit", killAll);
  const exited = once(child, "exit").then(() => process.off("exit", killAll));
  const browser = await chromium.connectOverCDP(await addressOf(child));
  const [context] = browser.contexts();
  return {
    version: browser.version(),
    page: context.pages()[0] ?? (await context.newPage()),
    async kill() {
      killAll();
      await exited;
    },
  };
}
