import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

const AZERTY = new Map(Object.entries({ KeyW: "z", KeyA: "q", Digit1: "&" }));

test.each([
  ["tells an AZERTY layout", { getLayoutMap: async () => AZERTY }, "Z Q 1 P Numpad8"],
  ["refuses to tell the layout", { getLayoutMap: () => Promise.reject(new Error()) }, "W A 1 P Numpad8"],
  ["cannot tell the layout", undefined, "W A 1 P Numpad8"],
])("the names of keys in a browser that %s", async (_, keyboard, names) => {
  vi.stubGlobal("navigator", { keyboard });
  vi.resetModules();
  const { printedName } = await import("../../../src/input/layout.ts");
  expect(["KeyW", "KeyA", "Digit1", "p", "Numpad8"].map(printedName).join(" ")).toBe(names);
});
