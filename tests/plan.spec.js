// "Best plan".
import { axeFaults, deaths, expect, test } from "./app.js";
import { parameters } from "./heroes.js";

const ANT = "#/arena?game=3.6.7&xl=6&role=rogue&monster.at=3:0&inventory=6+dagger,wand+of+sleep+(0:2),potion+of+extra+healing";

const plans = (page) => page.getByRole("list", { name: "Plans" }).getByRole("button");
const search = (page) => page.getByRole("status", { name: "Search" });

async function planned(app) {
  await expect(app.card("Best plan")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
}

test("plans have their words, keys and costs, and a tap watches one", async ({ app, page }) => {
  await app.open(ANT);
  const verdict = await app.settled();
  await planned(app);
  const offered = await plans(page).allTextContents();
  expect(offered.length).toBeGreaterThan(1);
  for (const plan of await plans(page).all()) {
    await expect(plan).toContainText(/Keys: .*It uses up /);
    expect(await plan.locator(".line").count()).toBeLessThanOrEqual(4);
  }
  const promised = parseFloat(offered[0].match(/die <?([\d.]+)/)[1]);
  expect(promised).toBeLessThan(deaths(verdict) / 3);
  expect(await axeFaults(page)).toEqual([]);

  await plans(page).nth(1).click();
  await expect(plans(page).nth(1)).toHaveAttribute("aria-current", "true");
  await plans(page).first().click();
  await expect(app.timeline).not.toHaveValue("0");
  await expect(plans(page)).toHaveText(offered);
  await expect.poll(() => parameters(page).plan).toContain("zap wand of sleep");
  await expect.poll(async () => Math.abs(deaths(await app.settled()) - promised)).toBeLessThan(2.5);
  await search(page).getByRole("button", { name: "Undo" }).click();
  await expect(app.verdict).toHaveText(verdict);
});

test("the search can be stopped, and goes on", async ({ app, page }) => {
  // The page watches from its start, and clicks as the first plan shows, so the search cannot finish first.
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".plans .plan")) return;
      observer.disconnect();
      document.querySelector(".plans .progress button").click();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await app.open(ANT);
  await expect(search(page)).toHaveText("The search was stopped. This is the best so far.", { timeout: 60_000 });
  await expect(plans(page)).toHaveText([/so far/]);
  await app.card("Best plan").getByRole("button", { name: "Go on" }).click();
  await expect(search(page)).toContainText("The best of", { timeout: 90_000 });
});

test("a plan in a link is shown in the setup, and can be dropped", async ({ app, page }) => {
  await app.open(`${ANT}&plan=heal+if+hp_at_most+20,zap+wand+of+sleep`);
  const withPlan = deaths(await app.settled());
  await app.unfold("Tactics");
  await expect(page.getByRole("list", { name: "Your plan" }).getByRole("listitem")).toHaveText([
    "At 20 HP or less, quaff your best healing.",
    "Zap sleep at a foe unless it is helpless.",
  ]);
  await app.button("Drop the plan").click();
  await expect.poll(async () => deaths(await app.settled())).toBeGreaterThan(withPlan + 10);
  await app.open(`${ANT}&plan=zap+wand+of+slep`);
  await expect(app.alert.first()).toContainText("wand of sleep");
});
