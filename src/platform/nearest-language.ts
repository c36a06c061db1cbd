/**
 * The offered language that is nearest to the first wanted one that we have: by region, then script, then language.
 * The page runs a copy of this function before any module has come, so it uses nothing outside itself.
 */
export function nearestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  const languageOf = (tag: string): string | undefined => tag.split("-")[0];
  for (const tag of wanted) {
    const fitting = offered.filter((other) => languageOf(other) === languageOf(tag));
    // `Intl.Locale` has the browser load its locale data, which is slow, so it is asked only when in doubt.
    try {
      // "zh-TW" becomes zh-Hant-TW.
      const inFull = (short: string): Intl.Locale => new Intl.Locale(short).maximize();
      const nearest =
        fitting.length > 1 &&
        (fitting.find((other) => inFull(other).baseName === inFull(tag).baseName) ??
          fitting.find((other) => inFull(other).script === inFull(tag).script));
      if (nearest) return nearest;
    } catch {
      // Some systems report a tag that is not valid, such as "zh-CHS". Its language is still known.
    }
    if (fitting[0]) return fitting[0];
  }
  return undefined;
}
