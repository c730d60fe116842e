import { axeFaults, expect, test } from "./app.js";
import { ASTRID, pasteBox, seedHeroes, whose } from "./heroes.js";

const DOORS = {
  "Watch a fight": (app) => app.button("Step"),
  Bestiary: (app) => app.names.first(),
  "Kill-count slider": (app) => app.killCount,
  Lessons: (app) => app.title.filter({ hasText: "Lessons" }),
  "Paste your screen": (_, page) => pasteBox(page),
};
const door = (page, name) => page.getByRole("main").getByRole("link", { name: new RegExp(`^\\W*${name}`) });
const found = (page) => page.getByRole("list", { name: "Monsters found" }).getByRole("listitem");

for (const [width, height, colorScheme] of [[390, 844, "dark"], [1366, 768, "light"]]) {
  test(`one screen says what Farlook is, and leads to each part of it, at ${width} pixels`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await app.open("");
    await expect(app.title).toContainText("NetHack");
    expect(await axeFaults(page)).toEqual([]);
    const tabs = await page.getByRole("navigation").boundingBox();
    for (const part of [app.title, app.search, ...Object.keys(DOORS).map((name) => door(page, name))]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(width < height ? tabs.y : height);
    }
    for (const [name, landmark] of Object.entries(DOORS)) {
      await door(page, name).click();
      await expect(landmark(app, page)).toBeVisible();
      await page.goBack();
      await expect(door(page, name)).toBeFocused();
    }
  });

  test(`the splash becomes the front door without a jump, at ${width} pixels`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    let release;
    const isMeasured = new Promise((resolve) => (release = resolve));
    await page.route("**/farlook-home*.wasm", (route) => isMeasured.then(() => route.continue()));
    await page.goto("./");
    await expect(app.select("Version")).toBeVisible();
    const welcome = page.locator(".welcome");
    const before = [await welcome.innerText(), await welcome.boundingBox()];
    release();
    await expect(app.search).toBeVisible();
    expect([await welcome.innerText(), await welcome.boundingBox()]).toEqual(before);
  });
}

test("its figures are those of the chosen game, and need no fight engine", async ({ app, page }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await app.open("#/?game=3.6.7");
  await expect(door(page, "Kill-count slider")).toContainText("181 → 3 XP");
  await app.select("Version").selectOption("3.4.3");
  await expect(door(page, "Bestiary")).toContainText("382 monsters");
  await expect(door(page, "Kill-count slider")).not.toContainText("→");
  expect(files.filter((file) => /farlook-(arena|worker).*wasm/.test(file))).toEqual([]);
  await app.select("Version").selectOption("3.3.1");
  await door(page, "Watch a fight").click();
  await expect(app.button("Step")).toBeVisible();
});

test("typing shows results under the box, which keeps the focus and every key", async ({ app, page }) => {
  await app.open("");
  await app.search.click();
  await page.keyboard.type("soldier a");
  await expect(found(page)).toHaveText([/soldier ant/]);
  await expect(app.search).toBeFocused();
  await expect(app.search).toHaveValue("soldier a");
  expect(await axeFaults(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(app.title).toHaveText("Soldier ant");
  await page.goBack();
  await found(page).getByRole("link", { name: "Fight" }).click();
  await expect(app.title).toContainText("against soldier ant");
  await page.goBack();
  await page.getByRole("link", { name: "Sort and filter in the bestiary" }).click();
  await expect(app.names).toHaveText(["soldier ant"]);
  await page.goBack();
  await app.search.fill("<img src=x>");
  await expect(page.getByRole("main")).toContainText('no monster "<img src=x>"');
  await app.search.fill("");
  await expect(door(page, "Bestiary")).toBeVisible();
});

test("a link with no route but with the list's parameters shows the list", async ({ app }) => {
  await app.open("#/?q=newt");
  await expect(app.names).toHaveText(["newt"]);
  await app.search.fill("");
  await expect(app.names).toHaveCount(383);
});

test("a player with a saved hero goes straight to a fight", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("");
  await expect(page.getByRole("main").locator("input")).toHaveCount(1);
  await expect(whose(page)).toContainText(ASTRID.name);
  await app.search.fill("mumak");
  await found(page).getByRole("link", { name: "Fight" }).click();
  await expect(app.title).toContainText("against mumak");
  await expect(whose(page)).toContainText(ASTRID.name);
});
