import { collection } from "../../../src/games/snake/definition/collection.ts";
import { REGION_NAMES } from "../../../src/games/tanks/rules/waves/choices.ts";
import { WORLD_NAMES } from "../../../src/render/worlds.ts";
import { levelsUpTo } from "../../browser/support/journey.ts";
import { backupWith, upload } from "../../browser/support/keeping.ts";
import { sleep } from "./lab.ts";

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

/** The pixels of every bitmap and canvas that is alive, on the page or off it. The script's heap has none of them. */
async function countPixels(devtools) {
  const objectGroup = "pixels";
  let pixels = 0;
  for (const kind of ["ImageBitmap", "OffscreenCanvas", "HTMLCanvasElement"]) {
    const { result } = await devtools.send("Runtime.evaluate", {
      expression: `${kind}.prototype`,
      objectGroup,
    });
    const { objects } = await devtools.send("Runtime.queryObjects", {
      prototypeObjectId: result.objectId,
      objectGroup,
    });
    const sum = await devtools.send("Runtime.callFunctionOn", {
      objectId: objects.objectId,
      functionDeclaration:
        "function () { return this.reduce((sum, one) => sum + one.width * one.height, 0) }",
    });
    pixels += sum.result.value;
  }
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
  return pixels;
}

async function weigh({ page, devtools, metrics }) {
  // Long enough for a paused run to have painted its sprites ahead, and for a toast to go.
  await sleep(6000);
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners } = await metrics();
  // Each file of code gets one link when it is first needed, which for a late prize's picture is after 100 runs.
  const files = await page.evaluate(
    () => new Set(Array.from(document.querySelectorAll("link"), ({ href }) => href)).size,
  );
  return {
    Nodes: Nodes - files,
    JSEventListeners,
    ...(await weighHeap(devtools)),
    Pixels: await countPixels(devtools),
  };
}

function growth(title, before, after) {
  const row = (name, metric, unit, slack) => [
    `  ${name}`,
    [before, after].map((metrics) => Math.round(metrics[metric] / unit)).join(" → "),
    slack ? "flat" : "",
    !slack || after[metric] <= before[metric] * slack,
  ];
  return [
    [title, "", "", true],
    row("heap data in kB", "Data", 1000, 1.02),
    row("compiled code in kB", "Code", 1000),
    row("bitmaps and canvases in kB", "Pixels", 1000 / 4, 1.02),
    row("DOM nodes", "Nodes", 1, 1),
    row("listeners", "JSEventListeners", 1, 1),
  ];
}

/** The page is driven from inside, since the test driver's own handles would keep nodes alive. */
function addHands() {
  window.rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  window.press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  window.click = async (selector, index = 0) => {
    const find = () => document.querySelectorAll(selector)[index];
    for (let tries = 0; !find(); tries++) {
      if (tries > 1500) throw new Error(`There is no ${selector} at ${location.hash}`);
      await rest(20);
    }
    find().click();
  };
}

/** Each run goes from Home through a crash and its result, and back. */
export function leaks(lab) {
  return lab.onPhone(async (phone) => {
    await phone.page.addInitScript(addHands);
    await phone.start("#/snake?board=10x10&speed=25");
    await phone.open();
    await phone.button("Continue").click();
    async function playRuns(count) {
      await phone.page.evaluate(async (runs) => {
        for (let run = 0; run < runs; run++) {
          await click(".countdown b");
          press("ArrowRight");
          await click("dialog:has(.figures) .primary + .button");
          await click(".quick-play .primary");
        }
      }, count);
      await phone.page.keyboard.press("p");
      const weights = await weigh(phone);
      await phone.page.keyboard.press("p");
      return weights;
    }
    return growth("After 60 runs, and after 200 more", await playRuns(60), await playRuns(200));
  });
}

const SKINS = collection.shelves[0].things;
/** A level of the next world in each skin, and then each region. */
const TOUR = [
  ...SKINS.map((_, skin) => ({
    skin,
    link: `#/snake?mode=journey&level=${10 * (skin % WORLD_NAMES.length) + 2}`,
    ms: 1500,
  })),
  ...REGION_NAMES.map((_, region) => ({
    skin: 0,
    link: `#/tanks?mode=waves&region=${region + 1}`,
    hasPicks: region > 0,
    ms: 8000,
  })),
];

async function earnEverySkin(phone) {
  const stars = levelsUpTo(60).flatMap((level) =>
    ["", ":golden", ":par"].map((star) => `level:${level}${star}`),
  );
  const streak = [21, 22, 23].map((date) => `day:2026-12-${date}`);
  const progress = [
    ...[...stars, ...streak].map((key) => ({ key, value: 1 })),
    ...collection.feats.map(({ id, target }) => ({ key: `feat:${id}`, value: target })),
  ];
  await phone.open("#/settings");
  await upload(phone.page, "Import backup", backupWith({ progress }));
  await phone.page.getByText("Backup imported").waitFor();
}

/** One page goes through every world, skin and region, again and again. */
export function leaksOnTour(lab) {
  return lab.onPhone(async (phone) => {
    await phone.page.addInitScript(addHands);
    await earnEverySkin(phone);
    async function goRound(laps) {
      await phone.page.evaluate(async (stops) => {
        for (const { skin, link, hasPicks, ms } of stops) {
          location.hash = "#/collection";
          await click(".prize-group:first-of-type .shelves button", skin);
          location.hash = link;
          await click(".primary:enabled");
          await click(hasPicks ? ".offer-actions .button" : ".hud");
          await rest(ms - 500);
          press("ArrowUp");
          await rest(500);
          if (window.arcade.snapshot().offer) throw new Error(`${link} never came to a wave`);
          press("p");
          await click(".ways-out > :last-child");
          await click("dialog:has(.figures)");
        }
        // Home's first showing after a score has the reminder to install, which makes the mascot smaller.
        for (const hash of ["#/", "#/collection", "#/"]) {
          location.hash = hash;
          await rest(1000);
        }
      }, Array(laps).fill(TOUR).flat());
      return weigh(phone);
    }
    return growth("After a tour, and after 2 more", await goRound(1), await goRound(2));
  });
}
