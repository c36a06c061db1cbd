/**
 * The offered language that is nearest to the first wanted one that we have: by region, then script, then language.
 * The page runs a copy of this function before any module has come, so it uses nothing outside itself.
 */
export function nearestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  const languageOf = (tag: string): string | undefined => tag.split("-")[0];
  for (const tag of wanted) {
    const fitting = offered.filter((other) => languageOf(other) === languageOf(tag));
    // `Intl.Locale` has the browser load its locale data, which is slow, so it is asked only when in doubt.
    if (fitting.length > 1) {
      // "zh-TW" becomes zh-Hant-TW. Some systems add a suffix that no tag may have, as in "en-US@posix".
      const inFull = (short: string): Intl.Locale => new Intl.Locale(short.replace(/[@.].*/, "")).maximize();
      const { baseName, script } = inFull(tag);
      const nearest =
        fitting.find((other) => inFull(other).baseName === baseName) ??
        fitting.find((other) => inFull(other).script === script);
      if (nearest) return nearest;
    }
    if (fitting[0]) return fitting[0];
  }
  return undefined;
}
