/** The offered language that is nearest to the first wanted one that we have: by region, then script, then language. */
export function nearestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  for (const tag of wanted) {
    const parts = likelyParts(tag);
    for (const length of [3, 2, 1]) {
      const same = (other: string): boolean =>
        likelyParts(other).every((part, index) => index >= length || part === parts[index]);
      const found = offered.find(same);
      if (found) return found;
    }
  }
  return undefined;
}

/** "zh-TW" is zh, Hant and TW. Some systems report a tag that is not valid, such as "en-US@posix". */
function likelyParts(tag: string): (string | undefined)[] {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [language, script, region];
  } catch {
    return tag.split("-", 1);
  }
}
