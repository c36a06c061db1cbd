import { minifySync, type Plugin, type Rolldown } from "vite";
import { nearestLanguage } from "../src/platform/nearest-language.ts";
import { languageTags } from "./locales.ts";

/**
 * What a first run needs is a file for each of these, with all that it imports and no earlier one holds.
 * Left to itself, the bundler makes a file of each module or two that they share with other screens.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", test: /index\.html$|@messageformat[\\/]runtime|make-plural|virtual:locales-keys/ },
  { name: "snake", test: /games[\\/]snake[\\/]index\.ts$|run-lines\.tsx$/ },
  {
    name: "play-screen",
    test: /[\\/](play-screen\.tsx|gamepads\.ts)$|games[\\/]snake[\\/]view[\\/]index\.ts$/,
  },
];

function chunkNamed(bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk {
  const found = Object.values(bundle).find((file) => file.type === "chunk" && file.name === name);
  if (found?.type !== "chunk") throw new Error(`The build has no chunk named ${name}`);
  return found;
}

/**
 * A script that fetches the language that app/language.ts will ask for: the last one used, or else the browser's.
 * On a first visit it then asks for a first run's files, which so follow Home's with no gap on the line.
 */
function preloaderOf(bundle: Rolldown.OutputBundle): string {
  const files = Object.fromEntries(languageTags().map((tag) => [tag, chunkNamed(bundle, tag).fileName]));
  const firstRun = ["snake", "play-screen"].map((name) => chunkNamed(bundle, name));
  const scripts = firstRun.map(({ fileName }) => fileName);
  const styles = firstRun.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  const script = `{
    const preload = (attributes) => document.head.appendChild(Object.assign(document.createElement("link"), attributes));
    const files = ${JSON.stringify(files)};
    let tag;
    try {
      tag = localStorage.getItem("pocket-arcade-language");
    } catch {}
    if (!(tag in files)) tag = (${nearestLanguage})(navigator.languages, Object.keys(files)) ?? "en";
    const language = preload({ rel: "modulepreload", href: files[tag] });
    if (!navigator.serviceWorker?.controller) {
      language.onload = () => {
        for (const href of ${JSON.stringify(styles)}) preload({ rel: "preload", as: "style", crossOrigin: "", href });
        for (const href of ${JSON.stringify(scripts)}) preload({ rel: "modulepreload", href });
      };
      // The first one loads the browser's locale data, which is better done while the files are on their way.
      new Intl.NumberFormat(tag).format(0);
    }
  }`;
  return minifySync("preloader.js", script).code;
}

/** Takes the shell's style sheet out of the build, and gives its text. In the page, it travels while the line is idle. */
function takeShellStyles(bundle: Rolldown.OutputBundle): string {
  const sheets = chunkNamed(bundle, "index").viteMetadata?.importedCss ?? new Set<string>();
  const [name = ""] = sheets;
  const sheet = bundle[name];
  if (sheet?.type !== "asset" || sheets.size > 1) throw new Error("The shell should have one style sheet");
  delete bundle[name];
  sheets.clear();
  return String(sheet.source);
}

/** Has the page itself bring the styles and ask for the language, so that Home waits for no further round trip. */
export const openQuickly: Plugin = {
  name: "open-quickly",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const [preloader, styles] = [preloaderOf(bundle), takeShellStyles(bundle)];
      // There is nothing to show without the first script, so the browser need not paint an empty page first.
      return html
        .replace('<script type="module"', (tag) => `<script>${preloader}</script>\n${tag} blocking="render"`)
        .replace(/<link rel="stylesheet".*?>/, () => `<style>${styles}</style>`);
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
