import { languageTags, readLocale } from "../../scripts/locales.ts";
import { THEMES } from "../../src/render/theme.ts";
import { SMALL_PHONE, test } from "./support/arcade.ts";
import { axeFaults, prepareAxe } from "./support/axe.ts";
import { layoutFaults } from "./support/layout.ts";
import { expectNone } from "./support/tour.ts";

test.setTimeout(300_000);

// Only a phone has the D-pad, and only a desktop the side panel.
const DEVICES = {
  "phone of 320 px": SMALL_PHONE,
  desktop: { reducedMotion: "reduce" },
  "phone held sideways": { ...SMALL_PHONE, viewport: { width: 568, height: 320 } },
  "phone of 375 px": { ...SMALL_PHONE, viewport: { width: 375, height: 667 } },
  "longer phone held sideways": { ...SMALL_PHONE, viewport: { width: 740, height: 360 } },
};
const [PHONE, DESKTOP, SIDEWAYS, WIDER, LONGER] = Object.keys(DEVICES);

/** A theme changes colours and a language changes words, so no language needs more than one theme. */
const MATRIX = [
  ...Object.keys(THEMES).flatMap((theme) => [PHONE, DESKTOP].map((device) => [device, "en", theme])),
  ...languageTags()
    .filter((language) => language !== "en")
    .map((language) => [PHONE, language, "light"]),
  [DESKTOP, "ar", "dark"],
  [SIDEWAYS, "ru", "dark"],
  // A wider screen puts more in a row, so the longest words may fit at 320 px and not there.
  [WIDER, "ru", "light"],
  [LONGER, "ru", "light"],
];

for (const [index, [device, language, theme]] of MATRIX.entries()) {
  test.describe(() => {
    test.use({ ...DEVICES[device], locale: language });

    test(`all text fits and axe finds nothing in ${language}, in ${theme}, on a ${device}`, {
      tag: index === 0 ? [] : "@matrix",
    }, async ({ arcade, page }) => {
      await prepareAxe(arcade);
      await arcade.open("#/settings");
      await page.getByRole("radio", { name: readLocale(language)[`settings.${theme}`], exact: true }).check();
      await expectNone(arcade, async () => [...(await layoutFaults(page)), ...(await axeFaults(page))]);
    });
  });
}
