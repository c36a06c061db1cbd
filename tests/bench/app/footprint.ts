import { gzippedBytes, homeFiles, wholeVisitFiles } from "../../browser/support/weight.ts";
import { sleep } from "./lab.ts";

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
          await click(".quick-play .primary");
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
