import { languageTags, readLocale } from "../../scripts/locales.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { headingOf, playStraight, SHORT_RUN, untilStored } from "./support/runs.ts";

const LANGUAGE_FILE = new RegExp(`assets/(${languageTags().join("|")})-[\\w-]{8}\\.js`);

for (const [locale, lang] of [
  ["zh-CN", "zh-Hans"],
  ["zh-TW", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["pt-BR", "pt"],
  ["es-419", "es"],
  ["ko-KR", "en"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets the app in ${lang}, and the page asks for that language alone`, async ({
      arcade,
      page,
      server,
    }) => {
      const asked = [];
      page.on("request", (request) => asked.push(...(LANGUAGE_FILE.exec(request.url())?.slice(1) ?? [])));
      const release = server.hold(/index-.*\.js/);
      await page.goto(server.url, { waitUntil: "commit" });
      await expect.poll(() => asked).toEqual([lang]);
      release();
      const words = readLocale(lang);
      await expect(arcade.button(words["app.play"])).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page).toHaveTitle(words["app.appName"]);
      expect(asked).toEqual([lang]);
    });
  });
}

test("a language chosen in Settings applies at once, to dates too, and is remembered", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime(new Date(2031, 2, 4, 12).getTime());
  await playStraight(arcade);
  await arcade.open("#/settings");
  await page.getByRole("radio", { name: "简体中文" }).check();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("设置");
  await untilStored(page, "language", "zh-Hans");
  await arcade.open("#/scores");
  await page.reload();
  await expect(page.locator("time")).toContainText("2031年3月4日");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{3}/i);
});

test("after one visit every language can be chosen offline, with its typeface @matrix", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.open("#/help");
  await arcade.stored();
  server.stop();
  await arcade.open("#/settings");
  for (const tag of ["en", "zh-Hans", "zh-Hant", "es", "pt", "fr", "de", "ru", "ja", "ar"]) {
    const words = readLocale(tag);
    await page.getByRole("radio", { name: words["language.name"] }).check();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(words["app.settings"]);
  }
  expect(await page.evaluate(async () => (await document.fonts.load("900 1px Nunito", "Aя")).length)).toBe(2);
});

test.describe("in Arabic", () => {
  test.use({ ...PHONE, locale: "ar-EG" });
  const words = readLocale("ar");

  test("menus run from the right, while the D-pad and its steering stay as they are", async ({
    arcade,
    page,
  }) => {
    const xOf = async (locator) => (await arcade.centreOf(locator)).x;
    const isLeftOfRight = async (role) => {
      const named = (key) => page.getByRole(role, { name: words[key], exact: true });
      return (await xOf(named("app.left"))) < (await xOf(named("app.right")));
    };
    await arcade.freezeTime();
    await arcade.open("#/settings");
    expect(await xOf(arcade.button(words["app.back"]))).toBeGreaterThan(PHONE.viewport.width / 2);
    expect(await isLeftOfRight("radio")).toBe(true);

    await arcade.open("#/snake?seed=1");
    await arcade.button(words["app.start"]).tap();
    await arcade.untilPhase("countdown");
    expect(await isLeftOfRight("button")).toBe(true);
    await arcade.button(words["app.up"]).tap();
    await arcade.pass(300);
    await arcade.button(words["app.left"]).tap();
    await arcade.pass(300);
    expect(headingOf(await arcade.snapshot())).toBe("left");
  });

  test("keys and floating points still read from the left", async ({ arcade, page }) => {
    await page.addInitScript(() => {
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { fillText } = prototype;
      window.directions = {};
      prototype.fillText = function (text, ...place) {
        window.directions[text] = this.direction;
        fillText.call(this, text, ...place);
      };
    });
    await arcade.freezeTime();
    await arcade.open(SHORT_RUN);
    await arcade.button(words["app.start"]).tap();
    await arcade.untilPhase("countdown");
    await page.keyboard.press("ArrowRight");
    await arcade.pass(500);
    expect(await page.evaluate("directions['+10']")).toBe("ltr");
    await arcade.open("#/help");
    const xOf = async (key) => (await arcade.centreOf(page.getByText(key, { exact: true }))).x;
    expect(await xOf("W")).toBeLessThan(await xOf("D"));
  });
});
