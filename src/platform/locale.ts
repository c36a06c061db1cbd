/** The tag that gives `Intl` a language's numbers and dates, in the first region that the browser has for it. */
export function localeOf(language: string, wanted: readonly string[]): string {
  const withRegion = new RegExp(`^${language.split("-")[0]}(?:-\\w{4})?(-(?:[a-z]{2}|\\d{3}))\\b`, "i");
  const region = wanted.map((tag) => withRegion.exec(tag)?.[1]).find(Boolean) ?? "";
  // Whatever the region's own are, the daily's calendar is Gregorian, and clocks and canvases show the digits 0 to 9.
  return `${language}${region}-u-ca-gregory-nu-latn`;
}
