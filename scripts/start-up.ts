import { type HtmlTagDescriptor, minifySync, type Plugin, type Rolldown } from "vite";
import { languageTags } from "./locales.ts";

/**
 * What a first run needs is a file for each of these, with all that it imports and no earlier one holds.
 * Left to itself, the bundler makes a file of each module or two that they share with other screens.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", test: /index\.html$|@messageformat[\\/]runtime|make-plural/ },
  { name: "snake", test: /games[\\/]snake[\\/]index\.ts$/ },
  { name: "play-screen", test: /[\\/]play-screen\.tsx$/ },
];

function chunkNamed(bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk {
  const found = Object.values(bundle).find((file) => file.type === "chunk" && file.name === name);
  if (found?.type !== "chunk") throw new Error(`The build has no chunk named ${name}`);
  return found;
}

function linksTo(game: Rolldown.OutputChunk, shell: Rolldown.OutputChunk): HtmlTagDescriptor[] {
  const link = (rel: string, file: string): HtmlTagDescriptor => ({
    tag: "link",
    attrs: { rel, crossorigin: true, href: `./${file}` },
    injectTo: "head",
  });
  const scripts = [game.fileName, ...game.imports].filter((file) => file !== shell.fileName);
  return [
    ...scripts.map((file) => link("modulepreload", file)),
    ...Array.from(game.viteMetadata?.importedCss ?? [], (file) => link("stylesheet", file)),
  ];
}

/**
 * A script that fetches the language that app/language.ts will ask for: the last one used, or else the browser's.
 * Where two files would fit the browser's, it leaves the choice to the app.
 */
function languagePreloader(bundle: Rolldown.OutputBundle): string {
  const files = Object.fromEntries(languageTags().map((tag) => [tag, chunkNamed(bundle, tag).fileName]));
  const script = `{
    const files = ${JSON.stringify(files)};
    const fitting = (wanted) => Object.keys(files).filter((tag) => tag.split("-")[0] === wanted.split("-")[0]);
    let tags = navigator.languages.map(fitting).find((found) => found.length > 0) ?? ["en"];
    try {
      const last = localStorage.getItem("pocket-arcade-language");
      if (last in files) tags = [last];
    } catch {}
    if (tags.length === 1) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: files[tags[0]] }));
    }
    // The first one loads the browser's locale data, which is better done while the files are on their way.
    new Intl.NumberFormat(tags[0]).format(0);
  }`;
  return minifySync("preload-language.js", script).code;
}

/** Has the page ask at once for all that Home needs, so that no file waits for another. */
export const openQuickly: Plugin = {
  name: "open-quickly",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const preloader = languagePreloader(bundle);
      return {
        // There is nothing to show without the first script, so the browser need not paint an empty page first.
        // The preloader comes before the style sheets, or it would wait for them.
        html: html.replace(
          '<script type="module"',
          (tag) => `<script>${preloader}</script>\n${tag} blocking="render"`,
        ),
        tags: linksTo(chunkNamed(bundle, "snake"), chunkNamed(bundle, "index")),
      };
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
