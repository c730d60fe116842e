import { axeFaults, expect, test } from "./app.js";
import { HEAVY } from "./heavy.js";
import { ASTRID, SIGRID, TWOFLOWER, paste, pasteHero, seedHeroes, status } from "./heroes.js";

const PAGES = ["", "monsters?here=1", "monsters", "monsters?view=wall", "monsters?view=wall&q=dragon&class=dragon", "compare", "compare?monsters=gold-dragon,cocatrice,newt&game=3.4.3", "compare?monsters=demogorgon&view=games", "monster/cockatrice", "experience?events=tripe,drain", "difficulty?show=changed", "custom", "arena?step=1&monster=soldier", "lessons", "hero", "arena?lesson=pit&ground=pool", "monster/nobody"];
const CARDS = ["embed/monster/Werewolf?depth=9&kills=3", "embed/experience/Kraken?level=20&xp=5&events=tripe", "embed/arena?monster=master-lich&step=2", "embed/difficulty"];

const sideways = (page) => page.locator("html, nav, dialog[open]").evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));

for (const [path, colorScheme] of [...PAGES, ...CARDS].flatMap((path) => [[path, "dark"], [path, "light"]])) {
  const width = CARDS.includes(path) ? 280 : 360;
  test(`${path} fits ${width} pixels and passes axe, ${colorScheme}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme });
    await app.open(`#/${path}`);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
    expect(await sideways(page)).toBe(0);
    expect(await axeFaults(page)).toEqual([]);
  });
}

for (const colorScheme of ["dark", "light"]) {
  test(`the pages of a saved hero fit a phone and pass axe, ${colorScheme}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    const check = async () => {
      await expect(page.locator(".loading, [aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
      expect(await sideways(page)).toBe(0);
      expect(await axeFaults(page)).toEqual([]);
    };
    await seedHeroes(page, [{ ...ASTRID, name: "W".repeat(40) }, TWOFLOWER, "damaged"]);
    for (const path of ["hero", "monsters?q=ant", "monster/soldier-ant", "experience", "arena?race=dwarf"]) {
      await app.open(`#/${path}`);
      await check();
    }
    await pasteHero(app, page, status({ hp: 3 }));
    await paste(page, `q - a frobnicator (being worn)\n${SIGRID}`);
    await expect(app.button("This is another hero")).toBeVisible();
    await check();
  });

  test(`the Share dialog fits a phone and passes axe, ${colorScheme}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    await app.open("#/experience");
    await app.button("Share").click();
    await expect(app.button("Copy the link")).toBeVisible();
    expect(await sideways(page)).toBe(0);
    expect(await axeFaults(page)).toEqual([]);
  });
}

test("a fight is set up and followed by keyboard alone", async ({ app, page }) => {
  const { keyboard } = page;
  const tabTo = async (control) => {
    for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs += 1) {
      expect(tabs).toBeLessThan(60);
      await keyboard.press("Tab");
    }
    await expect(control).not.toHaveCSS("outline-style", "none");
  };
  await app.open("#/monsters?game=3.6.7");
  await tabTo(app.search);
  await keyboard.type("mumak");
  await keyboard.press("Enter");
  await tabTo(page.getByRole("link", { name: "Fight it" }));
  await keyboard.press("Enter");
  expect(await app.settled()).toMatch(/^You (win|die)/);
  await tabTo(app.button("Watch a death"));
  await keyboard.press("Enter");
  await expect(app.button("Pause")).toBeFocused();
  await keyboard.press("Space");
  await keyboard.press("Shift+Tab");
  await expect(app.button("Step")).toBeFocused();
  const steps = Number(await app.timeline.getAttribute("max"));
  for (let step = Number(await app.timeline.inputValue()) + 1; step <= steps; step += 1) {
    await keyboard.press("Enter");
    await expect(app.log.getByRole("listitem")).toHaveCount(step);
  }
  await expect(app.outcome).toHaveText(/^You die/);
  await tabTo(app.log.locator("summary").first());
  await keyboard.press("Enter");
  await expect(app.log).toContainText("To hit");
});

test("the offer to stop slow odds moves none of the arena's buttons", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 820 });
  await page.addInitScript(() => delete window.Worker);
  await app.open(`#/arena?${HEAVY["the same with full packs"]}`);
  const offer = page.getByRole("group", { name: "Working out the odds" });
  await expect(offer).toBeVisible({ timeout: 60_000 });
  const places = () => Promise.all(["Take control", "Details", "Step"].map((name) => app.button(name).boundingBox()));
  const before = await places();
  await offer.evaluate((it) => (it.hidden = true));
  expect(await places()).toEqual(before);
});

for (const [path, width] of [["experience", 360], ["monsters?here=1", 412], ["arena", 412], ["arena", 1280], ["lessons", 412], ["hero", 412], ["arena?control=1&lesson=pit", 412]]) {
  test(`${path} paints before its WebAssembly arrives, and does not jump, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 820 });
    let release;
    const isPainted = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => isPainted.then(() => route.continue()));
    await page.goto(`./#/${path}`);
    await expect(page.getByText("Will this monster kill you?")).toBeInViewport();
    release();
    await expect(page.locator(".loading, [aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    // The arena's bar of wins and deaths moves a little as the odds come in.
    expect(shift).toBeLessThan(0.005);
  });
}
