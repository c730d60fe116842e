// Keeping heroes: several of them, the file, two tabs, and a store that fails.
import { readFile } from "node:fs/promises";
import { expect, parts, test } from "./app.js";
import { ASTRID, FORMAT_1, SIGRID, TWOFLOWER, currentHero, heroName, meet, parameters, paste, pasteHero, seedHeroes, status, storedHeroes, storedTexts, whose } from "./heroes.js";

const NEWER = JSON.stringify({ format: 2, name: "Tomorrow", soul: { kept: true } });
const DAMAGED = '{"format":1,"name":"Brok';

const names = async (page) => (await storedHeroes(page)).map(({ name }) => name);
const nameBox = (page) => page.getByRole("textbox", { name: "Name" });
const importText = (page, text) => page.getByLabel("Import heroes").setInputFiles({ name: "heroes.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Export heroes" }).click()]);
  return readFile(await download.path(), "utf8");
}

test("a file of format 1 is read, and written back the same", async ({ app, page }) => {
  await app.open("#/hero");
  await page.getByLabel("Import heroes").setInputFiles(FORMAT_1);
  await expect(page.getByText("Added Astrid and Twoflower.")).toBeVisible();
  await expect(currentHero(page)).toContainText(/Astrid.*Level 8 dwarf Valkyrie · 3\.6\.7.*HP40\(80\)AC1/);
  expect(JSON.parse(await exported(page))).toEqual({ format: 1, heroes: [ASTRID, TWOFLOWER] });
});

test("the export link holds the file before it is clicked, and an export of 1,001 heroes comes back", async ({ app, page }) => {
  await app.open("#/hero");
  await importText(page, JSON.stringify({ format: 1, heroes: Array.from({ length: 1001 }, (_, xp) => ({ ...TWOFLOWER, xp })) }));
  await expect(page.getByText("Added 1001 heroes.")).toBeVisible();
  const link = page.getByRole("link", { name: "Export heroes" });
  const savedAs = async () => {
    const download = page.waitForEvent("download");
    // A copy of the link has none of its listeners.
    await link.evaluate((link) => link.cloneNode().click());
    return readFile(await (await download).path(), "utf8");
  };
  await expect(link).toHaveAttribute("href", /^blob:/);
  await expect.poll(async () => JSON.parse(await savedAs()).heroes.length).toBe(1001);
  await importText(page, await savedAs());
  await expect(page.getByText("Already here: 1,001 records.")).toBeVisible();
});

test("the browser is asked to keep the storage, and a refusal is passed on", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => sessionStorage.getItem("grant") !== null));
  await pasteHero(app, page);
  await expect(app.card("Heroes on this device")).toContainText("has not promised to keep");
  await page.evaluate(() => sessionStorage.setItem("grant", "1"));
  await page.reload();
  await paste(page, status({ hp: 9 }));
  await expect(app.card("Heroes on this device")).not.toContainText("has not promised to keep");
});

test("an iPhone is told that its heroes can go, and gets the backup through the share sheet", async ({ app, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files }) => (window.shared = await files[0].text());
    const phone = { vendor: "Apple Computer, Inc.", maxTouchPoints: 5, canShare: () => true, share };
    Object.entries(phone).forEach(([name, value]) => Object.defineProperty(navigator, name, { value }));
  });
  await pasteHero(app, page);
  await expect(page.getByText(/seven days.*Home Screen/)).toBeVisible();
  await app.button("Send a backup…").first().click();
  await expect.poll(() => page.evaluate(() => JSON.parse(window.shared ?? "{}").heroes?.[0].name)).toBe("Sigrid");
});

test("choosing a hero brings its version, and setting it aside ends the personalizing", async ({ app, page }) => {
  await seedHeroes(page, [TWOFLOWER, ASTRID]);
  await app.open("#/hero");
  await app.button("Use Astrid").click();
  await expect(heroName(page)).toHaveText("Astrid");
  await app.open("#/monster/newt");
  await expect.poll(() => parameters(page)).toMatchObject({ game: "3.6.7", depth: "9" });
  await whose(page).getByRole("link", { name: "Astrid" }).click();
  await app.button("Set aside Astrid").click();
  await app.open("#/monster/newt");
  await expect.poll(() => parameters(page)).toEqual({ game: "3.6.7" });
  expect(await storedHeroes(page)).toEqual([TWOFLOWER, ASTRID]);
});

test("a taken name loses nothing, whether it is imported or typed", async ({ app, page }) => {
  await seedHeroes(page, [ASTRID, TWOFLOWER]);
  await app.open("#/hero");
  const file = JSON.stringify({ format: 1, heroes: [{ ...TWOFLOWER, name: "Astrid" }, TWOFLOWER] });
  await importText(page, file);
  await expect(page.getByText("Added Astrid 2. Already here: 1 record.")).toBeVisible();
  await importText(page, file);
  await expect(page.getByText("No hero was added.")).toBeVisible();
  await nameBox(page).fill("Twoflower");
  await nameBox(page).press("Enter");
  await expect(app.alert).toHaveText("Another of your heroes is called Twoflower.");
  expect(await storedHeroes(page)).toEqual([ASTRID, TWOFLOWER, { ...TWOFLOWER, name: "Astrid 2" }]);
});

test("a file that is damaged, newer or something else is refused with its cause", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/hero");
  for (const [text, cause] of [['{"format":1,"heroes":[', "damaged"], ['{"format":2,"heroes":[]}', "newer release"], ["[1]", "not an export"], [JSON.stringify({ format: 1, heroes: Array(200_001).fill(0) }), "limit of 200000 heroes"]]) {
    await importText(page, text);
    await expect(app.alert).toContainText(cause);
  }
  expect(await storedHeroes(page)).toEqual([ASTRID]);
});

test("deleting can be undone, even after a visit to another page", async ({ app, page }) => {
  await seedHeroes(page, [ASTRID, TWOFLOWER]);
  await app.open("#/hero");
  await app.button("Delete Twoflower").click();
  await app.button("Delete Astrid").click();
  expect(await storedHeroes(page)).toEqual([]);
  await page.getByRole("link", { name: "Experience" }).click();
  await page.getByRole("link", { name: "My hero" }).click();
  await app.button("Undo deleting Twoflower").click();
  await app.button("Undo deleting Astrid").click();
  await expect(heroName(page)).toHaveText("Astrid");
  expect(await storedHeroes(page)).toEqual([ASTRID, TWOFLOWER]);
});

test("damaged and newer records are reported, kept and exported", async ({ app, page }) => {
  await seedHeroes(page, [NEWER, DAMAGED]);
  await app.open("#/monster/newt");
  await expect(whose(page)).toHaveCount(0);
  await pasteHero(app, page, status({ name: "Tomorrow" }));
  await expect(app.alert).toContainText("1 saved hero is damaged. 1 saved hero is from a newer release");
  expect((await storedTexts(page)).slice(0, 2)).toEqual([NEWER, DAMAGED]);
  const file = await exported(page);
  expect(JSON.parse(file).heroes.slice(0, 2)).toEqual([JSON.parse(NEWER), DAMAGED]);
  await importText(page, file);
  await expect(page.getByText("Kept, but not readable: 2 records.")).toBeVisible();
  expect(await storedTexts(page)).toHaveLength(3);
});

test("what a later release adds to a hero survives an edit", async ({ app, page }) => {
  await seedHeroes(page, [{ ...ASTRID, link: `${ASTRID.link}&hunger=weak`, pet: "Idefix" }]);
  await app.open("#/hero");
  await app.box("Your hit points").fill("9");
  await expect(currentHero(page)).toContainText("9(80)");
  const [stored] = await storedHeroes(page);
  expect([stored.pet, parameters(stored.link).hunger]).toEqual(["Idefix", "weak"]);
});

test("a blocked store is reported, and the hero lasts as long as the tab", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } }));
  await pasteHero(app, page);
  await expect(app.alert).toContainText("storage is blocked. Sigrid will be lost");
  expect(JSON.parse(await exported(page)).heroes[0].name).toBe("Sigrid");
  await meet(app, page, "mumak", "mumak");
  await expect(app.title).toHaveText("Level 7 Valkyrie against mumak");
});

test("a full store is reported and keeps what it had, and a deletion makes room", async ({ app, page }) => {
  await seedHeroes(page, [ASTRID, { ...TWOFLOWER, padding: "x".repeat(9000) }]);
  await app.open("#/hero");
  await page.evaluate(() => {
    for (let size = 1 << 23, index = 0; size >= 1; index += 1) {
      try {
        localStorage.setItem(`filler${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await paste(page, SIGRID);
  await expect(heroName(page)).toHaveText("Sigrid");
  await expect(app.alert).toContainText("storage is full. Sigrid will be lost");
  expect(await names(page)).toEqual(["Astrid", "Twoflower"]);
  await app.button("Delete Twoflower").click();
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await expect(heroName(page)).toHaveText("Sigrid");
});

test("two tabs see each other's heroes and edits", async ({ app, page, context }) => {
  await seedHeroes(page);
  await app.open("#/hero");
  const second = await context.newPage();
  const other = parts(second);
  await other.open("#/hero");
  await app.box("Your hit points").fill("11");
  await expect(other.box("Your hit points")).toHaveValue("11");
  await other.box("Depth").fill("12");
  await expect(currentHero(page)).toContainText(/HP11\(80\).*Depth12/);
  await paste(page, status({ hp: 1 }));
  await expect(heroName(second)).toHaveText("Sigrid");
  await paste(second, status({ hp: 2 }));
  await expect(currentHero(page)).toContainText("HP2(71)");
  expect(await names(page)).toEqual(["Astrid", "Sigrid"]);
});

test("a tab that has missed another's edit keeps both", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/hero");
  // A tab gets no event for a write of its own, so this one is as good as missed.
  const theirs = { ...ASTRID, link: ASTRID.link.replace("hp=40", "hp=33") };
  await page.evaluate((theirs) => localStorage.setItem("farlook.hero.0", JSON.stringify(theirs)), theirs);
  await app.box("Depth").fill("12");
  await expect(app.alert).toHaveText("Another tab has changed Astrid. Both are kept: this tab's is now Astrid 2.");
  const [first, second] = await storedHeroes(page);
  expect(first).toEqual(theirs);
  expect(parameters(second.link)).toMatchObject({ hp: "40", depth: "12" });
});
