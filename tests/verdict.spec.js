// Defaults that do not flatter, and a verdict that leads with what matters.
import { axeFaults, deaths, expect, test } from "./app.js";
import { INVENTORY, meet, parameters, paste, pasteHero, status, storedHeroes } from "./heroes.js";

const fight = (query) => `#/arena?game=3.6.7&${query}`;
const tick = (page, name) => page.getByRole("checkbox", { name });
const savedLink = async (page) => parameters((await storedHeroes(page))[0].link);

test("Asmodeus is met in Gehennom, until the player says otherwise", async ({ app, page }) => {
  await app.open(fight("monster=asmodeus&standing_on=burned_elbereth"));
  await expect(page.getByText("Taken to be in Gehennom and with no teleporting.")).toBeVisible();
  await app.unfold("The level");
  await expect(tick(page, "In Gehennom")).toBeChecked();
  await tick(page, "In Gehennom").uncheck();
  await expect.poll(() => parameters(page).gehennom).toBe("0");
  await app.button("It is not").click();
  await expect(tick(page, "No teleporting")).not.toBeChecked();
  await expect(page.getByText("Taken to be")).toHaveCount(0);
});

test("an eel has its pool, which the editor can take away", async ({ app, page }) => {
  await app.open(fight("monster=giant-eel"));
  expect(await app.settled()).toContain("drowning");
  await app.unfold("Ground, trap and stairs");
  await app.select("Ground").selectOption("room");
  await expect.poll(() => parameters(page).ground).toBe("room");
  expect(await app.settled()).not.toContain("drowning");
});

test("the endgame is in Gehennom, and a hero saved there stays there", async ({ app, page }) => {
  await app.open(fight("monster=minotaur"));
  await app.button("Endgame").click();
  await expect(page.getByText("Taken to be in Gehennom.")).toBeVisible();
  await app.button("Save as a new hero").click();
  await expect.poll(async () => (await storedHeroes(page))[0]?.gehennom).toBe(true);
  await app.button("Mid-game").click();
  await expect(page.getByText("Taken to be")).toHaveCount(0);
});

for (const [where, path] of [["page", "#/arena"], ["card", "#/embed/arena"]]) {
  test(`a killer bee has both figures on the ${where}, one tap apart`, async ({ app }) => {
    await app.open(`${path}?game=3.6.7&monster=killer-bee`);
    const alone = await app.settled();
    const swarm = parseFloat(alone.match(/with its usual group, you die in ([\d.]+)%/)[1]);
    expect(swarm).toBeGreaterThan(deaths(alone) + 40);
    await app.button("With its group").click();
    await expect(app.title).toContainText("with company");
    const together = await app.settled();
    expect(deaths(together)).toBe(swarm);
    expect(together).toContain(`alone, you die in ${deaths(alone)}%`);
    await app.button("Alone").click();
    await app.box("Number of monsters").fill("2");
    await expect(app.title).toContainText("× 2");
    expect(await app.settled()).not.toContain("group");
  });
}

test("the verdict names theft, and calls a stand-off no safety", async ({ app, page }) => {
  await app.open(fight("monster=wood-nymph"));
  expect(parseFloat((await app.settled()).match(/you are robbed in ([\d.]+)%/)[1])).toBeGreaterThan(25);
  await app.open(fight("monster=brown-mold&action=wait&open_level=0"));
  await expect(app.verdict).toContainText(/^In 100% of these fights it is a stand-off/);
  expect(await app.settled()).not.toContain("die in none");
  await expect(page.locator(".confidence")).toContainText("within 200 turns");
});

test("a shield beside a two-handed sword is in the pack, and the page and the card say so", async ({ app, page }) => {
  for (const path of ["#/embed/arena", "#/arena"]) {
    await app.open(`${path}?game=3.6.7&weapon=two-handed+sword`);
    await expect(page.getByText(/needs both hands, so your .*small shield is in your pack/)).toBeVisible();
  }
  await expect(app.armorClass).toHaveText("10");
  await expect(page.getByText("Your form cannot")).toHaveCount(0);
});

test("a pasted hero who is turning to stone dies of it, until a later status line says otherwise", async ({ app, page }) => {
  await pasteHero(app, page, `Be careful!  New moon tonight.\n${INVENTORY}\n${status({ state: "Weak Stone" })}`);
  await expect(app.card("What was assumed")).toContainText("You are turning to stone, with 3 turns left");
  await expect(app.alert).toHaveCount(0);
  await meet(app, page, "newt", "newt");
  await expect.poll(() => parameters(page)).toMatchObject({ countdowns: "stoning:3", nutrition: "25", moon: "new" });
  expect(await app.settled()).toMatch(/^You are turning to stone\. You die in 100%/);

  await app.open("#/hero?game=3.6.7");
  await paste(page, status({ turn: 4122 }));
  await expect.poll(async () => (await savedLink(page)).countdowns).toBeUndefined();
});

test("the answer about prayer ages with later pastes", async ({ app, page }) => {
  await pasteHero(app, page);
  const questions = app.card("Questions");
  await questions.getByRole("combobox", { name: "When did you last pray?" }).selectOption("On a certain turn");
  const then = questions.getByRole("spinbutton", { name: "Prayed on turn" });
  await then.fill("3500");
  await then.blur();
  await expect.poll(async () => (await savedLink(page)).last_prayed).toBe("620");
  await paste(page, status({ hp: 5, turn: 4500 }));
  await expect.poll(async () => (await savedLink(page)).last_prayed).toBe("1000");
  await questions.getByRole("combobox", { name: "When did you last pray?" }).selectOption("Never");
  await expect.poll(() => savedLink(page)).toMatchObject({ prayer_timeout: "0", turn: "4500" });
  expect((await savedLink(page)).last_prayed).toBeUndefined();
});

test("on turn 4 nothing is asked about prayer", async ({ app, page }) => {
  await pasteHero(app, page, status({ turn: 4 }));
  expect((await savedLink(page)).prayer_timeout).toBe("297");
  await expect(app.card("Questions").getByRole("combobox", { name: "When did you last pray?" })).toHaveCount(0);
});

test("the editor sets an emergency and its cure, on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(fight("monster=newt&xl=5&inventory=lizard+corpse"));
  await app.show("Setup");
  for (const part of ["Dying and hunger", /^Prayer/, "Tactics", "The level"]) await app.unfold(part);
  await app.box("Turning to stone").fill("4");
  await expect(app.verdict).toContainText("You are turning to stone. You die in 100%");
  await app.select("When stoning").selectOption("eat lizard corpse");
  await expect(app.verdict).toContainText("and are cured in 100%");
  await app.box("Nutrition").fill("40");
  await app.box("Your god's anger").fill("1");
  await app.select("When hurt").selectOption("dig");
  await tick(page, "New moon").check();
  await tick(page, "Part of a whole level").uncheck();
  await expect.poll(() => parameters(page)).toMatchObject({ countdowns: "stoning:4", nutrition: "40", anger: "1", when_hurt: "dig", moon: "new", open_level: "0" });
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("a grave gap leaves a bound, or no figure", async ({ app, page }) => {
  await app.open(fight("monster=xorn&count=2&ground=corridor&xl=8"));
  expect(await app.settled()).toContain("You die in at least");
  await expect(app.card("What would save me?")).toContainText(/Your chance of death is at least.*die [\d.]+%\+/, { timeout: 90_000 });
  await app.open(fight("monster=newt&action=zap"));
  await expect(app.verdict).toContainText("There are no odds for this plan");
  await expect(page.getByRole("region", { name: "The odds" })).not.toContainText("%");
  await expect(page.locator(".split > :visible")).toHaveCount(0);
});

test("a breather has a figure from afar, and a hider one by surprise", async ({ app }) => {
  for (const [query, other] of [["monster=hell-hound&role=samurai&xl=16&hp=40", "From four squares off"], ["monster=iron-piercer&role=wizard&hp=20", "by surprise"]]) {
    await app.open(fight(query));
    await expect(app.verdict).toContainText(other);
    const verdict = await app.settled();
    expect(parseFloat(verdict.split(`${other}, you die in `)[1])).toBeGreaterThan(deaths(verdict) + 2);
  }
});

test("a shopkeeper is owed nothing until the player says so", async ({ app, page }) => {
  await app.open(fight("monster=shopkeeper"));
  await expect(app.card("Not modelled")).toContainText("no thrown gold calms one");
  await app.unfold("State and form");
  await app.box("Gold owed for theft").fill("340");
  await expect(app.card("Not modelled")).toContainText("owed 340 gold pieces");
  await expect.poll(() => parameters(page).debt).toBe("340");
});
