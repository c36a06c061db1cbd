import { gzippedBytes, homeFiles, wholeVisitFiles } from "../../browser/support/weight.ts";

export function bytes() {
  const row = (name, files, most) => [
    name,
    `${(gzippedBytes(files) / 1000).toFixed(1)} kB`,
    `≤ ${most}`,
    gzippedBytes(files) <= most * 1000,
  ];
  return [
    row("Gzipped to a usable Home", homeFiles(), 80),
    row("Gzipped, the whole first visit", wholeVisitFiles(), 600),
  ];
}
