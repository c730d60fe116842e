// Between fights: gear, wishes and the pet, against all that can appear.
import { axeFaults, expect, test } from "./app.js";
import { ASTRID, parameters, paste, seedHeroes, status } from "./heroes.js";

const SLOW = { timeout: 80_000 };
const NOVICE = {
  ...ASTRID,
  xp: null,
  link: "#/arena?game=3.6.7&role=knight&race=human&xl=2&hp=3&max_hp=18&weapon=short+sword&worn=none&inventory=katana,untested+ring+mail&skills=short_sword:skilled&depth=3",
};
const region = (page, name) => page.getByRole("region", { name });

test("a saved hero learns what to wield, wear and enhance, and nothing runs until it is asked", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await seedHeroes(page, [NOVICE]);
  await app.open("#/hero");
  expect(page.workers()).toHaveLength(0);

  let release;
  const isCancelled = new Promise((resolve) => (release = resolve));
  await page.route("**/*worker*.wasm", (route) => isCancelled.then(() => route.continue()));
  await page.getByRole("link", { name: "Gear, skills" }).click();
  await app.button("Stop").click();
  release();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page.evaluate(() => void performance.mark("asked"));
  await app.button("Go on").click();

  await expect(region(page, "Which skill?")).toContainText("A Knight cannot train short sword past Skilled.", SLOW);
  await expect(region(page, "Your risk")).toContainText(/[\d.]+deaths in 100 meetings at depths 3 to 6/);
  await expect(region(page, "Which weapon?")).toContainText("Keep your +0 short sword.");
  await expect(region(page, "Which weapon?").getByRole("row").nth(3)).toContainText("+0 katana riskier");
  await expect(region(page, "Which weapon?").getByRole("row").nth(4)).toHaveText(/^It loses only for want of skill: at Skilled in long sword, it would win\. A Knight can reach that\./);
  await expect(region(page, "Which armor?")).toContainText(/Wear your \+0 ring mail\. Deaths in 100 meetings fall from .* Test the ring mail for a curse/);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().filter(({ startTime }) => startTime > performance.getEntriesByName("asked")[0].startTime).reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.005);
  expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await axeFaults(page)).toEqual([]);
  }

  await region(page, "Your risk").getByRole("link").first().click();
  await expect(app.title).toContainText("Level 2 Knight against");
  await expect.poll(() => parameters(page).hp).toBeUndefined();
  await page.goBack();
  await expect(region(page, "Which skill?")).toBeVisible();
});

test("a link to the pet asks for a hero, and then follows the pet as it grows", async ({ app, page }) => {
  await app.open("#/hero?game=3.6.7&prepare=pet");
  await expect(page.getByText("“Between fights” needs your hero.")).toBeVisible();
  await paste(page, status());
  const prospects = region(page, "Its prospects");
  await expect(prospects).toContainText(/Your level 3 little dog kills in \d+% of meetings, dies in [\d.]+%, and will not attack in \d+%/, SLOW);
  await expect(prospects).toContainText("It grows into a large dog.");

  await app.button("Pony").click();
  await app.box("Its level").fill("6");
  await expect(prospects).toContainText("Your level 6 pony", SLOW);
  await expect.poll(() => parameters(page)).toMatchObject({ pet: "pony", pet_level: "6" });
  expect(await axeFaults(page)).toEqual([]);

  await app.open("#/hero?game=3.6.7&prepare=pet&pet=frobnicator");
  await expect(app.alert).toContainText("frobnicator");
});
