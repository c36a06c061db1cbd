// Finds a Chrome or Chromium for the tests. Run by itself, it installs one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export const CHROMIUM_ARGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file`);
  const elsewhere = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map(
      (name) => `${process.env[name]}\\Google\\Chrome\\Application\\chrome.exe`,
    ),
    chromium.executablePath(),
  ];
  return (
    chosen ||
    findProgram("chromium", "google-chrome", "google-chrome-stable", "chromium-browser") ||
    elsewhere.find(existsSync)
  );
}

/** Chromium loads the address bar's pop-ups as pages for each new profile, which takes longer than loading the app. */
const COSTLY_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Chromium heeds only the last `--disable-features`, so ours repeats Playwright's own. */
const PLAYWRIGHT_DISABLES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

export function launchOptions() {
  const disabled = `--disable-features=${[...PLAYWRIGHT_DISABLES, ...COSTLY_FEATURES]}`;
  return { executablePath: findChromium(), args: [...CHROMIUM_ARGS, disabled] };
}

function run(command) {
  console.log(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!findChromium() && findProgram("apt-get") && process.getuid?.() === 0) {
    run(
      "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-cjk",
    );
  }
  if (!findChromium()) run("npx playwright install --no-shell chromium");
  if (!findChromium()) {
    console.error("No Chrome or Chromium could be found or installed. Install one, or set CHROME_PATH.");
    process.exit(1);
  }
}
