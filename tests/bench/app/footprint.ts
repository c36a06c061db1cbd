import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../browser/support/server.ts";
import { gzippedBytes, homeFiles, wholeVisitFiles } from "../../browser/support/weight.ts";
import { median, sleep } from "./lab.ts";

const OPENINGS = 21;

export function bytes() {
  const row = (name, files, most) => [
    name,
    `${(gzippedBytes(files) / 1000).toFixed(1)} kB`,
    `≤ ${most}`,
    gzippedBytes(files) <= most * 1000,
  ];
  return [
    row("Gzipped to a usable Home", homeFiles(), 80),
    row("Gzipped, the whole first visit", wholeVisitFiles(), 600),
  ];
}

const EMPTY_APP = {
  "index.html": `<meta name="viewport" content="width=device-width"><button class="primary">Play</button>
    <script>onload = () => navigator.serviceWorker.controller || navigator.serviceWorker.register("sw.js")</script>`,
  "sw.js": `oninstall = (event) => event.waitUntil(caches.open("empty").then((cache) => cache.add("./")));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.respondWith(caches.open("empty").then((cache) => cache.match("./")));`,
};

/** Notes when the frame with the first Play button is done. */
function notePlayButton() {
  window.usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("button.primary")) return;
      observer.disconnect();
      // An ordinary task could wait behind work that began after the frame.
      requestAnimationFrame(() =>
        resolve(scheduler.postTask(() => performance.now(), { priority: "user-blocking" })),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function install(phone, url) {
  await phone.page.context().addInitScript(notePlayButton);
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

/** The bytes of the script's heap: those of compiled code, which grows as V8 optimises, and all the rest. */
async function weighHeap(devtools) {
  let text = "";
  const gather = ({ chunk }) => {
    text += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const heap = { Code: 0, Data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const [type, bytes] = [types[0][nodes[node]], nodes[node + fields.indexOf("self_size")]];
    if (type !== "native") heap[type === "code" ? "Code" : "Data"] += bytes;
  }
  return heap;
}

/** Each run goes from Home through a crash and its result, and back. */
export function leaks(lab) {
  return lab.onPhone(async (phone) => {
    await phone.start("#/snake?board=10x10&speed=25");
    await phone.open();
    await phone.button("Continue").click();
    async function playRuns(count) {
      // In the page, since the test driver's own handles would keep nodes alive.
      await phone.page.evaluate(async (runs) => {
        async function click(selector) {
          while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
          document.querySelector(selector).click();
        }
        for (let run = 0; run < runs; run++) {
          await click(".countdown b");
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          await click("dialog:has(.figures) .primary + .button");
          await click(".game:first-child .primary");
        }
      }, count);
      await phone.page.keyboard.press("p");
      await sleep(3000);
      for (let pass = 0; pass < 3; pass++) await phone.devtools.send("HeapProfiler.collectGarbage");
      const metrics = { ...(await phone.metrics()), ...(await weighHeap(phone.devtools)) };
      await phone.page.keyboard.press("p");
      return metrics;
    }
    const [before, after] = [await playRuns(60), await playRuns(200)];
    const row = (name, metric, unit, slack) => [
      `${name}, 200 runs on`,
      [before, after].map((metrics) => Math.round(metrics[metric] / unit)).join(" → "),
      slack ? "flat" : "",
      !slack || after[metric] <= before[metric] * slack,
    ];
    return [
      row("Heap data in kB", "Data", 1000, 1.02),
      row("Compiled code in kB", "Code", 1000),
      row("DOM nodes", "Nodes", 1, 1),
      row("Listeners", "JSEventListeners", 1, 1),
    ];
  });
}
