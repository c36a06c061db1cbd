import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Puts the exports of in-page.ts, and so the app's own synthesiser, on a page as `studio`. */
export async function openStudio(page) {
  const entry = fileURLToPath(new URL("in-page.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, minify: false, lib: { entry, name: "studio", formats: ["iife"] } },
  });
  await page.addScriptTag({ content: output[0].code });
}
