import { readFile } from "node:fs/promises";
import { expect, test } from "./app.js";

test("the list has every monster of the version", async ({ app, page }) => {
  await app.open("#/monsters");
  await expect(app.names).toHaveCount(383);
  await expect(page).toHaveURL(/game=5\.0\.0/);
  await app.select("Version").selectOption("3.4.3");
  await expect(app.names).toHaveCount(382);
});

test("the search forgives what players type and paste", async ({ app }) => {
  await app.open("#/monsters?game=3.6.7");
  const meant = {
    watchmen: "watchman",
    homunculi: "homunculus",
    Aleaxes: "Aleax",
    zruties: "zruty",
    erinyes: "erinys",
    manes: "manes",
    "Woodland-elves": "Woodland-elf",
    "uRUK-HAI": "Uruk-hai",
    "grey ooze": "gray ooze",
    cocatrice: "cockatrice",
    "a peaceful wood nymph, asleep--More--": "wood nymph",
    "@": "human",
    "&": "water demon",
    "'": "straw golem",
  };
  for (const [text, name] of Object.entries(meant)) {
    await app.search.fill(text);
    await expect(app.names.first()).toHaveText(name);
  }
  for (const text of ["purple h", "h pink"]) {
    await app.search.fill(text);
    await expect(app.names).toHaveText(["dwarf king", "mind flayer", "master mind flayer"]);
  }
});

test("what is like nothing gets no suggestion, be it a monster, a page, a parameter or an item", async ({ app, page }) => {
  const faults = {
    "monsters?q=whip": 'no monster "whip"',
    "monster/whip": 'no monster "whip"',
    "xyzzy": 'no page "xyzzy"',
    "monsters?banana=1": 'no link parameter "banana"',
    "experience?cloned=no": 'no cloned "no". The choices are: 1, 0.',
    "arena?weapon=lightsaber": 'no item "lightsaber"',
  };
  for (const [link, fault] of Object.entries(faults)) {
    await app.open(`#/${link}`);
    await expect(page.locator("main")).toContainText(fault);
    await expect(page.locator("main")).not.toContainText(/Did you mean| Try /);
  }
});

test("werejackal has two entries, which both award the human form's experience", async ({ app, page }) => {
  for (const form of ["animal", "human"]) {
    await app.open("#/monsters?game=3.6.7&q=werejackal");
    await expect(app.names).toHaveText(["werejackal (animal form)", "werejackal (human form)"]);
    await page.getByRole("link", { name: form }).click();
    await expect(page).toHaveURL(new RegExp(`monster/werejackal-${form}`));
    await expect(app.experience).toHaveText("10");
  }
});

for (const path of ["monsters", "monster/newt", "experience", "difficulty", "custom", "arena"]) {
  test(`the search box of ${path} knows a dwarf ruler by every name`, async ({ app, page }) => {
    for (const name of ["dwarf queen", "dwarf ruler", "dwarf king"]) {
      await app.open(`#/${path}?game=5.0.0`);
      await page.locator("input[type=search]").first().fill(name);
      await page.keyboard.press("Enter");
      await expect(app.title).toContainText(/dwarf ruler/i);
      await expect(page).toHaveURL(/dwarf-king/);
    }
  });
}

test("filters combine, columns sort, and the export is the list", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7");
  await page.getByText("Filter and sort").click();
  await app.select("Attack").selectOption("breath");
  await app.select("Damage type").selectOption("fire");
  await app.select("Corpse gives").selectOption("fire_resistance");
  await app.box("Difficulty from").fill("10");
  await app.button("Diff").click();
  await app.button("Diff").click();
  await expect(app.names).toHaveText(["Ixoth", "red dragon", "hell hound"]);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export as CSV" }).click();
  const lines = (await readFile(await (await download).path(), "utf8")).trimEnd().split("\r\n");
  expect(lines.map((line) => line.split(",", 6).join())).toEqual([
    "id,name,game,symbol,color,difficulty",
    "ixoth,Ixoth,3.6.7,D,red,22",
    "red-dragon,red dragon,3.6.7,D,red,20",
    "hell-hound,hell hound,3.6.7,d,red,14",
  ]);
});

test("the list narrows to what can appear at my depth and level", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&here=1&depth=1&xl=1&class=dog&sort=chance&reverse=1");
  await expect(app.names).toHaveText(["jackal", "fox"]);
  await expect(page.getByRole("row", { name: /jackal/ })).toContainText("14%");
});

test("Enter opens the first match at my depth and level", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&here=1&depth=7&xl=6");
  await app.search.fill("soldier ant");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/monster\/soldier-ant\?game=3\.6\.7&depth=7&xl=6/);
});

test("a search that finds nothing says so, with somewhere to go", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&q=displacer+beast");
  await expect(page.locator(".notice")).toContainText(/^3.6.7 has no displacer beast, but 5.0.0, EvilHack 0.9.3, xNetHack 9.1 and SLASH'EM 0.0.7 do\./);
  await app.search.fill("x".repeat(5000));
  await expect(app.alert).toContainText("the limit is 2000 characters");
});

test("sorting from far down the list shows the new order's start", async ({ app, page }) => {
  await app.open("#/monsters");
  await page.evaluate(() => scrollTo(0, 9000));
  await app.button("Spd").click();
  await expect(app.names.first()).toHaveText("blue jelly");
  await expect(app.names.first()).toBeInViewport();
});

test("the cannibalism filter and the export cover every race", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&corpse=cannibalism&class=humanoid");
  await expect(app.names).toHaveText(["dwarf", "dwarf lord", "dwarf king"]);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export as CSV" }).click();
  const [headings, dwarf] = (await readFile(await (await download).path(), "utf8")).split("\r\n");
  expect(headings).toMatch(/corpse,weaknesses,appears$/);
  expect(dwarf).toMatch(/cannibalism for a dwarf.*,none,never in Gehennom$/);
});
