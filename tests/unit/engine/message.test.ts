import { expect, test } from "vitest";
import { languageTags } from "../../../scripts/locales.ts";
import { formatNumber } from "../../../src/engine/message.ts";

test.each(languageTags())("numbers are written as Intl writes them in %s", (tag) => {
  const numbers = [0, 7, 999, 1000, 1234567, -5, 2.5];
  expect(numbers.map((value) => formatNumber(tag, value))).toEqual(
    numbers.map(new Intl.NumberFormat(tag).format),
  );
});
