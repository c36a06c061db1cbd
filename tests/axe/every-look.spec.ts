import { LANGUAGES } from "../../src/engine/text.ts";
import { THEMES } from "../../src/kit/theme.ts";
import { messages } from "../../src/ui/settings/messages.ts";
import { SMALL_PHONE, test } from "../browser/support/arcade.ts";
import { axeFaults, prepareAxe } from "../browser/support/axe.ts";
import { expectNone } from "../browser/support/tour.ts";

// Only a phone has the D-pad, and only a desktop the side panel.
const DEVICES = { phone: SMALL_PHONE, desktop: { reducedMotion: "reduce" } };

for (const [device, options] of Object.entries(DEVICES)) {
  for (const language of LANGUAGES) {
    test.describe(() => {
      test.use({ ...options, locale: language });

      for (const theme of Object.keys(THEMES)) {
        test(`axe finds nothing in ${theme}, in ${language}, on a ${device}`, async ({ arcade, page }) => {
          await prepareAxe(arcade);
          await arcade.open("#/settings");
          await page.getByRole("radio", { name: messages[theme][language], exact: true }).check();
          await expectNone(arcade, () => axeFaults(page));
        });
      }
    });
  }
}
