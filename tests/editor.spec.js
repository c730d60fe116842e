import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./app.js";

const ARENA = "#/arena?game=3.6.7";
const deathRate = (verdict) => Number(verdict.match(/You die in ([\d.]+)%/)?.[1] ?? 0);

test("build a hero, read the verdict against a mumak, change armor, and replay a death", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(ARENA);
  await app.show("Setup");
  await app.select("Role").selectOption("samurai");
  await app.box("Level (XL)").fill("8");
  await app.enter("Weapon", "blessed +2 kat");
  await app.unfold("Attributes and Luck");
  await app.select("Strength").selectOption("18/50");
  await app.box("Luck").fill("2");
  await app.enter("Fight another monster", "mumak");
  await expect(app.title).toHaveText("Level 8 Samurai against mumak");
  await expect(app.armorClass).toHaveText("4");
  const before = await app.settled();
  expect(before).toMatch(/^You win \d+% of these fights, in about \d+ turns, losing \d+ of \d+ HP\. You die in [\d.]+%, of wounds\./);

  await app.enter("Worn", "+7 gdsm");
  await expect(app.items("Worn")).toHaveText(["+7 gray dragon scale mail"]);
  await expect(app.armorClass).toHaveText("−6");
  expect(deathRate(await app.settled())).toBeLessThan(deathRate(before) / 2);

  await app.show("Fight");
  await app.button("Watch a death").click();
  await expect(page.locator("canvas")).toBeInViewport();
  await expect(app.button("Pause")).toBeFocused();
  await app.show("Log");
  await app.select("Playback speed").selectOption("fastest");
  await expect(app.outcome).toHaveText(/^You die of wounds/);
  await expect(page).toHaveURL(/weapon=blessed\+\+2\+katana.*worn=\+7\+gray\+dragon\+scale\+mail.*step=/);
  const story = await app.log.textContent();
  await page.reload();
  await app.show("Log");
  await expect(app.log).toHaveText(story);
});

test("a stage gives a whole hero, and follows the role until the hero is changed by hand", async ({ app }) => {
  await app.open(`${ARENA}&luck=-5&conditions=blind`);
  await app.button("Endgame").click();
  await expect(app.select("Weapon")).toHaveValue("blessed +6 Excalibur");
  await expect(app.cancellation).toHaveText("3");
  await app.select("Role").selectOption("monk");
  await expect(app.select("Bare hands skill")).toHaveValue("grand_master");
  await expect(app.button("Endgame")).toHaveAttribute("aria-pressed", "true");
  await app.button("Remove amulet of reflection").click();
  await expect(app.button("Endgame")).toHaveAttribute("aria-pressed", "false");
  await app.button("New game").click();
  await expect(app.items("Worn")).toHaveText(["+2 leather gloves", "+1 robe"]);
  await expect(app.box("Level (XL)")).toHaveValue("1");
});

test("an item is changed in place, and a misspelt one is refused with nothing lost", async ({ app, page }) => {
  await app.open(ARENA);
  await app.button("Change +3 small shield").click();
  await expect(app.select("Worn")).toHaveValue("+3 small shield");
  await app.enter("Worn", "+5 small shield");
  await expect(app.armorClass).toHaveText("4");
  await app.enter("Worn", "+1 speed botts");
  await expect(app.alert).toHaveText('There is no item "speed botts". Did you mean "speed boots"?');
  await expect(app.select("Worn")).toHaveValue("+1 speed botts");
  await app.select("Worn").fill("+1 spe");
  await page.getByRole("option", { name: "+1 speed boots" }).click();
  await expect(app.items("Worn")).toHaveText(["+5 small shield", "+1 speed boots"]);
  await app.select("Weapon").fill("");
  await app.select("Weapon").blur();
  await expect(app.select("Bare hands skill")).toHaveValue("unskilled");
  await page.goBack();
  await expect(app.select("Weapon")).toHaveValue("+1 long sword");
});

test("a link with a misspelt item has no odds until it is mended", async ({ app }) => {
  await app.open(`${ARENA}&worn=+2+helmit,+1+robe&step=1`);
  await expect(app.alert).toContainText('worn: There is no item "helmit". Did you mean "helmet"?');
  await expect(app.verdict).toBeHidden();
  await expect(app.armorClass).toHaveText("?");
  await app.button("Use helmet").click();
  await expect(app.items("Worn")).toHaveText(["+2 helmet", "+1 robe"]);
  expect(await app.settled()).toMatch(/^You win/);
  await app.open(`${ARENA}&count=50&monster2=newt`);
  await expect(app.alert).toContainText("1 to 50 monsters, not 51");
});

test("each of the hero's controls reaches the link, and comes back from it", async ({ app, page }) => {
  const unfold = async () => {
    for (const part of ["Intrinsics", "Offhand", "Tactics", "State and form"]) await app.unfold(part);
  };
  await app.open(ARENA);
  await unfold();
  await expect(page.getByRole("checkbox", { name: "Cold resistance" })).toBeDisabled();
  await page.getByRole("checkbox", { name: "Poison resistance" }).check();
  expect(await app.settled()).not.toContain("poison");
  await app.button("Remove +3 small shield").click();
  await app.enter("Second weapon", "silver sab");
  await app.select("Two weapon combat skill").selectOption("skilled");
  await app.select("Add a skill").selectOption("axe");
  await expect(app.select("Add a skill")).toHaveValue("");
  await app.enter("Carried", "luckst");
  await app.select("Action").selectOption("kick");
  await app.select("Movement").selectOption("stand");
  await app.select("Encumbrance").selectOption("burdened");
  await page.getByRole("checkbox", { name: "Confused" }).check();
  await app.enter("Polymorph into", "troll");
  await expect(app.card("Your hero")).toContainText("You are burdened.");
  const params = Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
  expect(params).toMatchObject({
    intrinsics: "poison_resistance",
    worn: "none",
    offhand: "silver saber",
    skills: "long_sword:skilled,two_weapon_combat:skilled,axe:basic",
    inventory: "luckstone",
    action: "kick",
    tactic: "stand",
    encumbrance: "burdened",
    conditions: "confused",
    form: "troll",
  });
  const verdict = await app.settled();
  await page.reload();
  await unfold();
  await expect(app.select("Axe skill")).toHaveValue("basic");
  await expect(app.select("Encumbrance")).toHaveValue("burdened");
  expect(await app.settled()).toBe(verdict);
  await expect(app.alert).toHaveCount(0);
});

test("a monster's hit points stay when the weapon changes, and are rolled once emptied", async ({ app, page }) => {
  await app.open(ARENA);
  await app.unfold("Soldier ant");
  await app.box("Its hit points").fill("77");
  await app.enter("Weapon", "+4 katana");
  await expect(page.locator(".gauges")).toContainText("77/77 HP");
  await expect(app.box("Its hit points")).toHaveValue("77");
  await app.box("Its hit points").fill("");
  await expect(page).not.toHaveURL(/monster\.hp/);
});

test("add a second kind, arm it, and remove the first", async ({ app, page }) => {
  await app.open(ARENA);
  await app.enter("Add a monster", "hill orc");
  await app.unfold("Hill orc");
  const orc = page.getByRole("group", { name: "Hill orc" });
  await orc.getByRole("spinbutton", { name: "How many" }).fill("2");
  await orc.getByRole("checkbox", { name: /usual kit/ }).uncheck();
  await app.enter("It wields", "scimi");
  await orc.getByRole("checkbox", { name: "Asleep" }).check();
  await expect(app.title).toHaveText("Level 6 Valkyrie against soldier ant and hill orc × 2");
  await expect(app.card("One exchange").getByRole("heading", { name: /^You attack/ })).toHaveText([/soldier ant/, /hill orc/]);
  await app.button("Remove soldier ant").click();
  await expect(app.title).toHaveText("Level 6 Valkyrie against hill orc × 2");
  await expect(page).toHaveURL(/monster\.weapon=scimitar.*monster\.conditions=asleep/);
});

test("monsters are placed by tapping the board, or by keyboard", async ({ app, page }) => {
  await app.open(`${ARENA}&monster2=newt`);
  await page.locator("canvas").click();
  await page.getByRole("button", { name: /^Newt at/ }).click();
  await app.button("Floor at -7, 5").click();
  await expect(page).toHaveURL(/monster2\.at=-7:5/);
  await app.button("Done").click();
  await app.button("Place on the board").press("Enter");
  await expect(app.button("Soldier ant at 1, 0")).toBeFocused();
  // On a busy device, the keys come faster than the frames.
  await page.evaluate(() => (window.requestAnimationFrame = (draw) => setTimeout(draw, 1000, performance.now())));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(app.button("Soldier ant at 3, -1")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("canvas")).toBeVisible();
  await expect(page).toHaveURL(/monster\.at=3:-1&monster2\.at=-7:5/);
});

test("a saved file opens as the same fight, and a bad one changes nothing", async ({ app, page }) => {
  await app.open("#/arena?game=3.4.3&role=knight&hp=20&monster=wolf&count=2&monster2=newt");
  const verdict = await app.settled();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save as a file" }).click()]);
  await app.open(ARENA);
  const chooser = page.getByLabel("Open a file");
  const offer = (text) => chooser.setInputFiles({ name: "fight.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await offer('{"monsters": [{"name": "newt", "levl": 3}]}');
  await expect(app.alert).toContainText('Did you mean "level"?');
  await offer(" ".repeat(300_000));
  await expect(app.alert).toContainText("over the limit");
  await expect(app.title).toContainText("against soldier ant");
  await chooser.setInputFiles(await download.path());
  await expect(app.title).toContainText("Knight against wolf × 2 and newt");
  await expect(app.select("Version")).toHaveValue("3.4.3");
  expect(await app.settled()).toBe(verdict);
});

test("a file opens in UTF-16, and quoted as in a post", async ({ app, page }) => {
  await app.open(ARENA);
  const buffer = Buffer.from('\ufeff> {"monsters":\r\n>\u00a0[{"name": "wolf"}]}', "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "fight.json", mimeType: "application/json", buffer });
  await expect(app.title).toContainText("against wolf");
});

for (const colorScheme of ["dark", "light"]) {
  test(`with everything unfolded it fits a phone and passes axe, ${colorScheme}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    await app.open(`${ARENA}&monster=cockatrice&monster2=soldier&monster2.inventory=wand+of+secret+door+detection&form=wolf`);
    await app.settled();
    for (const pane of ["Setup", "Odds"]) {
      await app.show(pane);
      if (pane === "Setup") await app.button("Place on the board").click();
      await page.locator("details").evaluateAll((parts) => parts.forEach((part) => (part.open = true)));
      await expect(pane === "Setup" ? app.button("Done") : page.getByRole("table", { name: "Hit points lost" })).toBeVisible();
      expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}

test("a file is read as JSON whatever its strings say, and one that is not UTF-8 says so", async ({ app, page }) => {
  await app.open(ARENA);
  const offer = (buffer) => page.getByLabel("Open a file").setInputFiles({ name: "fight.json", mimeType: "application/json", buffer });
  const text = JSON.stringify({ note: "Renée ^[[2;1H \u001b[2;1H", scenario: { monsters: [{ name: "wolf" }] } });
  await offer(Buffer.from(text, "latin1"));
  await expect(app.alert).toContainText("not UTF-8");
  await offer(Buffer.from(text));
  await expect(app.title).toContainText("against wolf");
});
