import { expect, it } from "vitest";
import { nearestLanguage } from "../../../src/platform/nearest-language.ts";

const OFFERED = ["en", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant"];

it.each([
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["pt-PT"], "pt-PT"],
  [["fr", "en-GB", "zh"], "en"],
  [["en-US@posix"], "en"],
  [["zh-CHS"], "zh-Hans"],
  [["zh-cmn-Hans"], "zh-Hans"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["fr"], undefined],
])("a browser that wants %j gets %s", (wanted, expected) => {
  expect(nearestLanguage(wanted, OFFERED)).toBe(expected);
});

it("falls back on another script of the same language", () => {
  expect(nearestLanguage(["zh-TW"], ["en", "zh-Hans"])).toBe("zh-Hans");
});
