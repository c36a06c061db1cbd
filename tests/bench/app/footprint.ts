import { gzippedBytes, heaviestHome, homeFiles, wholeVisitFiles } from "../../browser/support/weight.ts";

export function bytes() {
  const row = (name, size, most) => [
    name,
    `${(size / 1000).toFixed(1)} kB`,
    `≤ ${most}`,
    size <= most * 1000,
  ];
  return [
    row("Gzipped to a usable Home", gzippedBytes(homeFiles()), 80),
    row("  in the largest language", heaviestHome(), 80),
    row("Gzipped, the whole first visit", gzippedBytes(wholeVisitFiles()), 600),
  ];
}
