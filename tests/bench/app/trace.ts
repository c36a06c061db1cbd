import { sleep } from "./lab.ts";

/** Chromium's names for the work that a canvas game makes. */
const KINDS = {
  "copying the canvas": /ProduceCanvasResource/,
  rasterising: /DoUpdateLayers|FinalizeFrame/,
  script: /FunctionCall|Microtask/,
  "the rest of the frame": /./,
};

/** Main-thread milliseconds a second, by kind of work. */
export async function traceMainThread({ devtools }, ms) {
  const events = [];
  devtools.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await devtools.send("Tracing.start", { categories: "devtools.timeline,blink,cc,toplevel" });
  await sleep(ms);
  await Promise.all([
    new Promise((resolve) => devtools.once("Tracing.tracingComplete", resolve)),
    devtools.send("Tracing.end"),
  ]);

  const frame = events.find(({ name }) => name === "FireAnimationFrame");
  const slices = events
    .filter(({ pid, tid, ph, tdur }) => pid === frame.pid && tid === frame.tid && ph === "X" && tdur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const totals = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  const kindOf = ({ name }) => Object.keys(KINDS).find((kind) => KINDS[kind].test(name));
  // A slice's own time is its time less that of the slices inside it.
  let open = [];
  for (const slice of slices) {
    open = open.filter(({ ts, dur }) => ts + dur > slice.ts);
    if (open.length > 0) totals[kindOf(open.at(-1))] -= slice.tdur / ms;
    totals[kindOf(slice)] += slice.tdur / ms;
    open.push(slice);
  }
  return totals;
}
