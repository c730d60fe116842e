// A hero who is about to die gets the move that saves them.
import { axeFaults, deaths, expect, test } from "./app.js";
import { INVENTORY, meet, parameters, pasteHero, status } from "./heroes.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const bestMove = (page) => page.getByRole("group", { name: "Best move" }).getByRole("button");
const suggestions = (page) => page.getByRole("list", { name: "Now", exact: true }).getByRole("button");
const ARMS = "Weapons\na - a +1 long sword (weapon in hand)\n";

async function advised(app, page) {
  const verdict = await app.settled();
  await expect(page.locator(".rescue")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
  return verdict;
}

for (const game of ["3.6.7", "5.0.0"]) {
  test(`a pasted hero who is turning to stone in ${game} is told to eat the lizard first`, async ({ app, page }) => {
    await pasteHero(app, page, `${INVENTORY}Comestibles\nn - a lizard corpse\n\n${status({ state: "Stone" })}`, game);
    await meet(app, page, "cockatrice", "cockatrice");
    const verdict = await advised(app, page);
    expect(verdict).toMatch(/^You are turning to stone/);
    expect(verdict).not.toContain("You win");
    await expect(bestMove(page)).toContainText(/^Eat your lizard corpse/);
    await expect(bestMove(page)).toBeInViewport({ ratio: 1 });
    await bestMove(page).tap();
    await expect.poll(async () => deaths(await app.settled())).toBeLessThan(15);
    await app.timeline.press("End");
    await app.show("Log");
    await expect(app.log).toContainText("You eat a lizard corpse. You are no longer turning to stone.");
  });
}

test("prayer at low hit points is suggested once it is known to be safe", async ({ app, page }) => {
  await pasteHero(app, page, `${ARMS}\n${status({ hp: 5, ac: 6 })}`);
  await meet(app, page, "woodland-elf", "Woodland-elf");
  await advised(app, page);
  await app.show("Advice");
  await expect(suggestions(page).filter({ hasText: /pray/i })).toHaveText([/^If it is safe to pray, pray now/]);
  await app.card("What would save me?").getByRole("combobox", { name: "When did you last pray?" }).selectOption({ label: "Never" });
  await app.show("Fight");
  await expect(bestMove(page)).toContainText(/^Pray(?!.*so far).*die /, { timeout: 90_000 });
  expect(await axeFaults(page)).toEqual([]);
  await bestMove(page).tap();
  await app.timeline.press("End");
  await app.show("Log");
  await expect(app.log).toContainText(/You begin to pray.*Your god is pleased/s);
});

test("prayer is not suggested on turn 4", async ({ app, page }) => {
  await pasteHero(app, page, `${ARMS}\n${status({ hp: 5, ac: 6, turn: 4 })}`);
  await meet(app, page, "woodland-elf", "Woodland-elf");
  expect(deaths(await advised(app, page))).toBeGreaterThan(20);
  await app.show("Advice");
  await expect(app.card("What would save me?")).not.toContainText(/pray/i);
});

test("a minotaur is escaped by digging down", async ({ app, page }) => {
  await pasteHero(app, page, `${ARMS}Wands\nm - a wand of digging (0:4)\n\n${status({ depth: 20 })}`);
  await meet(app, page, "minotaur", "minotaur");
  expect(deaths(await advised(app, page))).toBeGreaterThan(80);
  await expect(bestMove(page)).toContainText(/^Zap digging down.*Escape 100%/);
  await bestMove(page).tap();
  await expect.poll(async () => deaths(await app.settled())).toBe(0);
  await app.timeline.press("End");
  await app.show("Log");
  await expect(app.log).toContainText("You fall through the hole.");
});

test("by hand, the hero drinks, dresses, prays and digs", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=lichen&monster.at=6:0&xl=9&hp=4&last_prayed=9000&inventory=potion+of+fruit+juice,helmet,wand+of+digging");
  await app.button("Take control").tap();
  const console = page.getByRole("group", { name: "Your commands" });
  const give = async (...names) => {
    for (const name of names) await console.getByRole("button", { name }).tap();
  };
  await give("Pray");
  await expect(app.prompt).toHaveText("It is safe to pray, unless your Luck is below 0. Really pray?");
  await give("Yes", "Quaff", "potion of fruit juice", "Put on", "helmet", "Zap", "wand of digging", "Down");
  await expect(console).toContainText("You get away");
  await expect.poll(() => parameters(page).commands).toMatch(/pray,quaff c,put_on d,zap e down$/);
});

test("a pasted hero who is inside a purple worm digs out", async ({ app, page }) => {
  await pasteHero(app, page, `${ARMS}Wands\nm - a wand of digging (0:4)\n\n${status({ depth: 20, state: "Held" })}`, "5.0.0");
  await meet(app, page, "purple worm", "purple worm");
  expect(await advised(app, page)).toContain("digestion");
  await expect(bestMove(page)).toContainText(/^Zap digging to break out/);
});

test("no word of a long best move is cut off on a narrow phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/arena?game=3.6.7&monster=woodland-elf&xl=7&hp=4");
  await advised(app, page);
  await expect(bestMove(page)).toContainText("If it is safe to pray");
  expect(await bestMove(page).evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});
