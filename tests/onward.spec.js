// Links between pages keep the reader's settings, and Back keeps the reader's place.
import { expect, test } from "./app.js";
import { seedHeroes } from "./heroes.js";

const PLACE = { depth: "31", xl: "17", gehennom: "1" };
const HERE = new URLSearchParams(PLACE).toString();
const link = (page, name) => page.getByRole("link", { name });
const parameters = (href) => Object.fromEntries(new URLSearchParams(href.split("?")[1]));

test("the working is that of the kill on the monster's page, and so is the way back", async ({ app, page }) => {
  await app.open("#/monster/giant-eel?game=3.6.7&kills=200&cloned=0&breathing=1&depth=20&xl=14");
  const award = await app.experience.textContent();
  for (const [name, topic] of [["See the working", "Experience"], ["All about this monster", "Sea monster"], [/^Experience$/, "Experience"]]) {
    await link(page, name).click();
    await expect(page.locator(".topic")).toContainText(new RegExp(topic, "i"));
    await expect(app.experience).toHaveText(award);
    await expect(app.alert).toHaveCount(0);
  }
});

for (const path of ["monsters", "monster/vrock", "experience/vrock", "difficulty/vrock", "custom/vrock", "arena"]) {
  test(`every link from ${path} to another monster's page or fight keeps the place`, async ({ app, page }) => {
    await seedHeroes(page);
    await app.open(`#/${path}?game=3.6.7&${HERE}`);
    await expect(page.locator("table[aria-busy]")).toHaveCount(0);
    await expect(app.alert).toHaveCount(0);
    const hrefs = await page.locator("nav a, main a[href^='#/']").evaluateAll((links) => links.map((it) => it.getAttribute("href")));
    const onward = hrefs.filter((href) => !/^#\/(hero|lessons)/.test(href));
    expect(onward.length).toBeGreaterThan(5);
    for (const href of onward) expect(parameters(href), href).toMatchObject(PLACE);
  });
}

test("links follow the controls, with the parts of the place that were left as they were", async ({ app, page }) => {
  await app.open("#/monster/vrock?game=3.6.7");
  const xl = await app.box("Exact XL").inputValue();
  await app.box("Exact dungeon level").fill("40");
  await link(page, "Why difficulty").click();
  await expect(app.box("Exact XL")).toHaveValue(xl);
  await expect(page.getByLabel("In Gehennom")).toBeChecked();
  await app.box("Exact XL").fill("22");
  for (const row of [page.locator(".spawns a").first(), page.locator(".ranking a").first()]) {
    await expect.poll(async () => parameters(await row.getAttribute("href"))).toMatchObject({ depth: "40", xl: "22", gehennom: "1" });
  }
});

const LISTS = [
  ["the bestiary", "#/monsters?game=3.6.7", ".bestiary a", 300],
  ["the bestiary by danger", "#/monsters?game=3.6.7&sort=danger&q=dragon", ".bestiary a", 15],
  ["what can appear", "#/difficulty?game=3.6.7&depth=20&xl=14", ".spawns a", 90],
  ["the ranking", "#/difficulty?game=3.6.7", ".ranking a", 60],
  ["the lessons", "#/lessons", ".lessons a", 30],
];

for (const [name, address, selector, index] of LISTS) {
  test(`Back returns to the same row of ${name}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open(address);
    if (address.includes("danger")) await expect(page.locator(".progress.done")).toBeAttached({ timeout: 80_000 });
    await expect(page.locator("table[aria-busy]")).toHaveCount(0);
    const row = page.locator(selector).nth(index);
    await row.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await row.hover();
    const [title, { y }] = [await app.title.textContent(), await row.boundingBox()];
    await row.click();
    await expect(app.title).not.toHaveText(title);
    await page.goBack();
    await expect(row).toBeFocused();
    await expect(row).toBeInViewport();
    await expect.poll(async () => Math.abs((await row.boundingBox()).y - y)).toBeLessThan(3);
  });
}

test("a monster that an arena link names by its plural is carried to the other tabs", async ({ app, page }) => {
  await app.open("#/arena?monster=fire+ants");
  await page.getByRole("navigation").getByRole("link", { name: "Experience" }).click();
  await expect(page).toHaveURL(/#\/experience\/fire-ant/);
});
