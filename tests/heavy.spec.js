import { expect, test } from "./app.js";
import { HEAVY } from "./heavy.js";

const playingOut = (page) => page.getByRole("group", { name: "Playing out the fight" });
const button = (group, name) => group.getByRole("button", { name });

for (const [name, query] of Object.entries(HEAVY).slice(1, 4)) {
  test(`a card answers before it has played ${name}, and can stop`, async ({ app, page }) => {
    await app.open(`#/embed/arena?${query}`);
    await button(playingOut(page), "Stop").click();
    await expect(playingOut(page)).toContainText("has been stopped");
    await expect(app.outcome).toBeEmpty();
    await button(playingOut(page), "Go on").click();
    await expect(playingOut(page)).toContainText("Playing out");
  });
}

for (const [name, query] of Object.entries(HEAVY).filter(([, query]) => query.includes("map="))) {
  test(`${name} is a valid link`, async ({ app, page }) => {
    await page.goto(`./#/embed/arena?${query}`);
    await expect(app.title).toContainText("× 50");
    await expect(page.locator("canvas")).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

test("with no worker, the odds of a heavy link can be stopped, and another link gets its own", async ({ app, page }) => {
  await page.addInitScript(() => delete window.Worker);
  // The fight may be over by the time that the whole page is built.
  await page.goto(`./#/arena?${HEAVY["the same with full packs"]}&loadout1=weapon%3Daxe`);
  await button(playingOut(page), "Stop").click();
  const odds = page.getByRole("group", { name: "Working out the odds" });
  await button(odds, "Stop").click();
  await expect(odds).toContainText("stopped short");
  await button(app.card("Compare"), "Stop").click();
  await expect(app.verdict).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => (location.hash = "#/arena?game=3.6.7&monster=newt&xl=30"));
  await expect(app.title).toContainText("against newt");
  expect(await app.settled()).toMatch(/^You win 100%/);
  await expect(odds).toBeHidden();
  await expect(playingOut(page)).toBeHidden();
});

test("a late step of a long fight shows the last lines of its log, and earlier ones on request", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&xl=30&hp=30000&count=8&monster.hp=30000&monster=jackal&step=900");
  await expect(app.timeline).toHaveValue("900");
  await expect(app.alert).toHaveCount(0);
  await expect(app.log.getByRole("listitem")).toHaveCount(120);
  await app.button("Earlier lines").click();
  await expect(app.log.getByRole("listitem")).toHaveCount(240);
  await expect(page).toHaveURL(/step=900/);
});

test("keys that are pressed while a long fight is played out are obeyed in order", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&xl=30&hp=30000&count=30&monster.hp=30000&monster=jackal&inventory=9+dart&commands=dice+3+0&control=1");
  await page.getByRole("group", { name: "Your commands" }).focus();
  await page.keyboard.type(".tcl.");
  await expect(page).toHaveURL(/commands=dice\+3\+0,wait,throw\+c\+e,wait&/, { timeout: 60_000 });
});
