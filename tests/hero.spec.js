// Pasting a hero, and mending what was read.
import { expect, test } from "./app.js";
import { INVENTORY, SIGRID, currentHero, heroName, meet, parameters, paste, pasteBox, pasteHero, status, storedHeroes, whose } from "./heroes.js";

const WIZARD = "Merlin the Evoker   St:9 Dx:14 Co:12 In:18 Wi:12 Ch:10 Neutral\nDlvl:1 $:0 HP:12(12) Pw:8(8) AC:9 Xp:1/0 T:1\n";

const savedLink = async (page) => parameters((await storedHeroes(page)).at(-1).link);
const question = (app, text) => app.card("Questions").getByRole("group", { name: text });

async function answer(app, text, option) {
  const [list, button] = [question(app, text).getByRole("combobox"), question(app, text).getByRole("button", { name: option })];
  await expect(list.or(button)).toBeVisible();
  await ((await list.count()) ? list.selectOption(option) : button.click());
}

test("the empty page says what to paste, and its example works", async ({ app }) => {
  await app.open("#/hero");
  await expect(app.card("What to paste")).toContainText("status lines");
  await app.button("Try the example").click();
  await expect(app.title).toContainText("Level 7 Valkyrie");
  await expect(app.box("Your hit points")).toHaveValue("48");
  await expect(app.armorClass).toHaveText("1");
});

for (const game of ["3.4.3", "3.6.7", "5.0.0"]) {
  test(`the example explains all its AC, and leaves the newcomer's game of ${game} and no hero`, async ({ app, page }) => {
    await app.open(`#/hero?game=${game}`);
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    await app.button("Try the example").click();
    await expect(app.verdict).toBeVisible();
    await expect.poll(() => parameters(page).game).toBe(game);
    await expect.poll(() => parameters(page).protection ?? "0").toBe("0");
    expect(await stored()).toEqual(before);
    await page.goBack();
    await expect(app.card("What to paste")).toBeVisible();
  });
}

test("a paste from the clipboard is the hero at once, and goes into no request or link", async ({ app, page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()} ${request.postData()}`));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/hero?game=3.6.7");
  await page.evaluate((text) => navigator.clipboard.writeText(text), INVENTORY + status({ state: "Conf Burdened" }));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(currentHero(page)).toContainText(/Sigrid.*Level 7 human Valkyrie · 3\.6\.7.*HP48\(71\)AC1.*Depth7.*\+2 long sword.*confused.*burdened/);
  await expect(app.card("What was read")).toContainText("small shield");
  await expect(app.armorClass).toHaveText("1");
  await expect(currentHero(page).locator("mark")).toHaveText(/\d unexplained/);
  await expect.poll(() => parameters(page)).toEqual({ game: "3.6.7" });
  await meet(app, page, "sol an", "soldier ant");
  await expect(app.box("Your hit points")).toHaveValue("48");
  await expect(app.armorClass).toHaveText("1");
  expect(page.url()).not.toMatch(/Sigrid|tattered/);
  expect(requests.filter((request) => !/^GET [^?]+ null$/.test(request) || request.includes("Sigrid"))).toEqual([]);
});

test("text can be filled in, dropped, or opened as a file in UTF-16", async ({ app, page }) => {
  await app.open("#/hero");
  await pasteBox(page).fill(WIZARD);
  await expect(heroName(page)).toHaveText("Merlin");
  await expect(pasteBox(page)).toHaveValue("");
  const buffer = Buffer.from(`\ufeff${SIGRID.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "screen.txt", mimeType: "text/plain", buffer });
  await expect(heroName(page)).toHaveText("Sigrid");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dump.txt"));
    return transfer;
  }, status({ name: "Dropped" }));
  await app.title.dispatchEvent("drop", { dataTransfer });
  await expect(heroName(page)).toHaveText("Dropped");
});

test("text with no hero, or over 2 MB, is refused, and the hero stays", async ({ app, page }) => {
  await pasteHero(app, page);
  await paste(page, "Dear diary, today I met a newt.");
  await expect(app.alert).toContainText("no hero");
  await paste(page, SIGRID + "x".repeat(2 << 20));
  await expect(app.alert).toContainText("2 MB");
  await expect(heroName(page)).toHaveText("Sigrid");
  expect(await storedHeroes(page)).toHaveLength(1);
});

test("paste one hero, then another: nothing of the first remains", async ({ app, page }) => {
  await pasteHero(app, page, WIZARD);
  const [alone] = await storedHeroes(page);
  await app.button("Delete Merlin").click();
  await paste(page, SIGRID);
  await answer(app, /^poison resistance/i, "Yes");
  await paste(page, WIZARD);
  await expect(heroName(page)).toHaveText("Merlin");
  await expect(app.card("Your hero")).not.toContainText("shield");
  await expect(page.locator("main")).not.toContainText("tattered cape");
  await expect(page.getByRole("button", { name: /^Update/ })).toHaveCount(0);
  expect(await storedHeroes(page)).toMatchObject([{ name: "Sigrid" }, alone]);
});

test("questions outlast a reload, and an answer keeps the game's AC and the edits", async ({ app, page }) => {
  await pasteHero(app, page);
  await app.box("Your hit points").fill("20");
  await answer(app, /^poison resistance/i, "Yes");
  await page.reload();
  await expect(question(app, /^poison resistance/i).getByRole("button", { name: "Yes" })).toHaveAttribute("aria-pressed", "true");
  await answer(app, /^(?!.*enchant).*tattered cape/, "cloak of protection");
  await expect(app.items("Worn")).toContainText([/cloak of protection/]);
  await expect(app.armorClass).toHaveText("1");
  await expect(app.cancellation).toHaveText("3");
  expect(await savedLink(page)).toMatchObject({ hp: "20", intrinsics: "poison_resistance", protection: "1" });
});

test("what was read, assumed or not understood is one tap from its fix", async ({ app, page }) => {
  await pasteHero(app, page, `Weapons\na - a +1 frobnicator (weapon in hand)\n${status()}`);
  for (const fix of await app.card(/What was (read|assumed)/).getByRole("button").all()) {
    await fix.click();
    await expect(fix).not.toBeFocused();
    await expect(page.locator(":focus")).toBeInViewport();
  }
  await app.card("What was read").getByRole("button", { name: /18\/02/ }).click();
  await expect(app.select("Strength")).toBeFocused();
  const box = app.card("Lines not understood").getByRole("combobox", { name: /frobnicator/ });
  await box.fill("qqq");
  await box.press("Enter");
  await expect(app.card("Lines not understood").getByRole("alert")).toContainText("qqq");
  await box.fill("+1 katan");
  await box.press("Enter");
  await expect(app.select("Weapon")).toHaveValue(/\+1 katana/);
  await expect(app.card("Lines not understood")).toHaveCount(0);
});

test("an assumption goes once it is settled, and one tap denies the other intrinsics", async ({ app, page }) => {
  await pasteHero(app, page);
  await page.getByRole("button", { name: /^Fix: .*Luck/ }).click();
  await expect(app.box("Luck")).toBeFocused();
  await app.box("Luck").fill("3");
  await expect(app.card("What was assumed")).not.toContainText("Luck");
  await answer(app, /^fire resistance/i, "Yes");
  await app.button("No to the rest").click();
  await expect(question(app, /^sleep resistance/i).getByRole("button", { name: "No" })).toHaveAttribute("aria-pressed", "true");
  expect(await savedLink(page)).toMatchObject({ luck: "3", intrinsics: "fire_resistance" });
});

test("a variant's text gives a hero, and no odds until the player asks for NetHack's", async ({ app, page }) => {
  await pasteHero(app, page, `Unix Slash'EM Version 0.0.7E7F3 - last build Sat Jan  1 00:00:00 2011.\n${SIGRID}`);
  await expect(app.alert).toContainText("variant");
  await expect(app.select("Weapon")).toHaveValue(/long sword/);
  await meet(app, page, "newt", "newt");
  await expect(page.getByText("From the text of Sigrid")).toContainText("variant");
  await expect(page.getByText("There are no odds for this hero")).toBeVisible();
  await app.button("Use NetHack's rules anyway").click();
  await expect(page.getByText(/^You win/)).toBeVisible();
});

test("armor that is added by hand need not count twice", async ({ app, page }) => {
  await pasteHero(app, page, status());
  await app.enter("Worn", "+0 plate mail");
  await expect(app.armorClass).toHaveText(/6$/);
  await app.button("Use AC 1").click();
  await expect(app.armorClass).toHaveText("1");
  expect(await savedLink(page)).toMatchObject({ protection: "2" });
});

test("markup in pasted text and in a name stays text", async ({ app, page }) => {
  const MARKUP = '<img src=x onerror="alert(1)">';
  await pasteHero(app, page, `Weapons\na - a ${MARKUP} (weapon in hand)\n${status()}`);
  await expect(app.card("Lines not understood")).toContainText(MARKUP);
  await page.getByRole("textbox", { name: "Name" }).fill(MARKUP);
  await page.keyboard.press("Enter");
  await expect(heroName(page)).toHaveText(MARKUP);
  await expect(page.locator("main img")).toHaveCount(0);
  for (const path of ["monster/winter-wolf", "arena"]) {
    await app.open(`#/${path}`);
    await expect(whose(page).getByRole("link")).toHaveText(MARKUP);
    await expect(page.locator("main img")).toHaveCount(0);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", baseURL: ({ host }, use) => use(host.url) });

  test("a hero is pasted and kept with the server stopped", async ({ app, page, host }) => {
    await app.open("#/monster/newt");
    await expect(page.getByRole("contentinfo")).toContainText("Ready for offline use.");
    host.stop();
    await page.reload();
    await pasteHero(app, page);
    await page.reload();
    await expect(heroName(page)).toHaveText("Sigrid");
  });
});
