import { minifySync, type Plugin, type Rolldown } from "vite";
import { nearestLanguage } from "../src/platform/nearest-language.ts";
import { languageTags } from "./locales.ts";

/**
 * What a first run needs is a file for each of these, with all that it imports and no earlier one holds.
 * Left to itself, the bundler makes a file of each module or two that they share with other screens.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", test: /index\.html$|@messageformat[\\/]runtime|make-plural|virtual:locales-keys/ },
  { name: "snake", test: /games[\\/]snake[\\/]index\.ts$/ },
  { name: "play-screen", test: /[\\/]play-screen\.tsx$|games[\\/]snake[\\/]view[\\/]index\.ts$/ },
];

function chunkNamed(bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk {
  const found = Object.values(bundle).find((file) => file.type === "chunk" && file.name === name);
  if (found?.type !== "chunk") throw new Error(`The build has no chunk named ${name}`);
  return found;
}

/** A script that fetches the language that app/language.ts will ask for: the last one used, or else the browser's. */
function languagePreloader(bundle: Rolldown.OutputBundle): string {
  const files = Object.fromEntries(languageTags().map((tag) => [tag, chunkNamed(bundle, tag).fileName]));
  const script = `{
    const files = ${JSON.stringify(files)};
    let tag;
    try {
      tag = localStorage.getItem("pocket-arcade-language");
    } catch {}
    if (!(tag in files)) tag = (${nearestLanguage})(navigator.languages, Object.keys(files)) ?? "en";
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: files[tag] }));
    // The first one loads the browser's locale data, which is better done while a first visit's files are on their way.
    if (!navigator.serviceWorker?.controller) new Intl.NumberFormat(tag).format(0);
  }`;
  return minifySync("preload-language.js", script).code;
}

/** Has the page itself ask for the language, so that Home waits for no second round trip. */
export const openQuickly: Plugin = {
  name: "open-quickly",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const preloader = languagePreloader(bundle);
      // There is nothing to show without the first script, so the browser need not paint an empty page first.
      // The preloader comes before the style sheets, or it would wait for them.
      return html.replace(
        '<script type="module"',
        (tag) => `<script>${preloader}</script>\n${tag} blocking="render"`,
      );
    },
  },
  // V8 compiles all of these off the main thread, and not function by function on it.
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const { name } of CHUNK_GROUPS) {
        const chunk = chunkNamed(bundle, String(name));
        chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
};
