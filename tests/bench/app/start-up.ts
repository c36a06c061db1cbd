import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, startServer } from "../../browser/support/server.ts";
import { RELEASE, releasedBuild } from "../../released/build.ts";
import { median, sleep } from "./lab.ts";

const OPENINGS = 21;
const FIRST_VISITS = 5;
/** How many times the release's time a first visit may take. */
const MOST = 1.25;
/** Round trips in milliseconds, and 1.6 Mbit/s down and 750 kbit/s up in bytes a second. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const EMPTY_APP = {
  "index.html": `<meta name="viewport" content="width=device-width"><button class="primary">Play</button>
    <script>onload = () => navigator.serviceWorker.controller || navigator.serviceWorker.register("sw.js")</script>`,
  "sw.js": `oninstall = (event) => event.waitUntil(caches.open("empty").then((cache) => cache.add("./")));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.respondWith(caches.open("empty").then((cache) => cache.match("./")));`,
};

/** Notes when the first frame with a Play button is done, and the first with a run that counts down or a level that waits. */
function noteFrames() {
  const frameWith = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        // An ordinary task could wait behind work that began after the frame.
        requestAnimationFrame(() =>
          resolve(scheduler.postTask(() => performance.now(), { priority: "user-blocking" })),
        );
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.usable = frameWith("button.primary");
  window.playing = frameWith(".countdown b, .briefing");
}

async function install(phone, url) {
  await phone.page.context().addInitScript(noteFrames);
  await phone.page.goto(url);
  await phone.stored();
  await phone.page.goto("about:blank");
  await phone.devtools.send("ServiceWorker.enable");
}

/** From the start of navigation, in a new tab and with the service worker stopped, as when an icon is tapped. */
async function openingMs(phone, url) {
  const context = phone.page.context();
  await phone.devtools.send("ServiceWorker.stopAllWorkers");
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await sleep(600);
  await page.goto(url);
  const ms = await page.evaluate(() => window.usable);
  await sleep(600);
  await page.close();
  return ms;
}

/** The median time to open each of two apps, which take turns. */
function openInTurn(lab, ...urls) {
  return lab.onPhone((one) =>
    lab.onPhone(async (other) => {
      const apps = [one, other].map((phone, index) => ({ phone, url: urls[index], times: [] }));
      for (const { phone, url } of apps) await install(phone, url);
      for (let opening = 0; opening < OPENINGS; opening++) {
        for (const { phone, url, times } of apps) times.push(await openingMs(phone, url));
      }
      return apps.map(({ times }) => median(times));
    }),
  );
}

export async function opening(lab) {
  const folder = mkdtempSync(join(tmpdir(), "empty-app-"));
  for (const [name, text] of Object.entries(EMPTY_APP)) writeFileSync(join(folder, name), text);
  const server = await startServer(folder);
  const [empty, app] = await openInTurn(lab, server.url, lab.url);
  server.stop();
  rmSync(folder, { recursive: true });
  return [
    [
      "Opening to a usable Home, CPU ÷ 4",
      `${(app / empty).toFixed(2)} × (${app.toFixed(0)} and ${empty.toFixed(0)} ms)`,
      "≤ 2 × empty page",
      app <= 2 * empty,
    ],
  ];
}

/** Serves a build as a host would, with its text gzipped. */
async function startHost(build) {
  const folder = mkdtempSync(join(tmpdir(), "gzipped-app-"));
  cpSync(build, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true })) {
    const path = join(folder, file);
    if (/\.(html|js|css|svg|webmanifest)$/.test(file))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const server = await startServer(folder);
  return {
    url: server.url,
    stop() {
      server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** From the start of navigation, with nothing stored. The page presses Play itself, as soon as it has been drawn. */
function firstVisitMs(lab, url) {
  return lab.onPhone(async ({ page, devtools, slowDown }) => {
    await page.addInitScript(`(${noteFrames})();
      usable.then(() => document.querySelector("button.primary").click());`);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await slowDown();
    await sleep(600);
    await page.goto(url);
    return page.evaluate(async () => ({ button: await window.usable, run: await window.playing }));
  });
}

export async function firstVisit(lab) {
  const hosts = [await startHost(DIST), await startHost(releasedBuild())];
  const visits = hosts.map(() => []);
  for (let visit = 0; visit < FIRST_VISITS; visit++) {
    for (const [index, { url }] of hosts.entries()) visits[index].push(await firstVisitMs(lab, url));
  }
  for (const host of hosts) host.stop();
  function row(name, moment) {
    const [now, released] = visits.map((times) => median(times.map((time) => time[moment])));
    return [
      name,
      `${(now / released).toFixed(2)} × (${now.toFixed(0)} and ${released.toFixed(0)} ms)`,
      `≤ ${MOST} × ${RELEASE}`,
      now <= MOST * released,
    ];
  }
  return [row("First visit, to the Play button", "button"), row("First visit, to a run on screen", "run")];
}
