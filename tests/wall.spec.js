// The bestiary as a wall of glyphs.
import { axeFaults, expect, test } from "./app.js";

const wall = (page) => page.getByRole("group", { name: "Monsters by class" });
const tile = (page, name) => wall(page).getByRole("link", { name, exact: true });
const card = (page) => page.getByRole("complementary", { name: "The monster at a glance" });

test("the wall has every monster by class, is in the link, and follows the search and the filters", async ({ app, page }) => {
  await app.open("#/monsters?game=5.0.0");
  await app.button("Wall").click();
  await expect(page).toHaveURL(/view=wall/);
  await page.reload();
  await expect(wall(page).getByRole("link")).toHaveCount(383);
  await expect(wall(page).getByRole("heading").first()).toHaveText("ant or other insect");
  await app.search.fill("pink h");
  await expect(wall(page).locator("a span")).toHaveText(["mind flayer", "master mind flayer", "dwarf ruler"]);
  await app.unfold("Filter and sort");
  await app.box("Difficulty from").fill("15");
  await expect(wall(page).locator("a span")).toHaveText(["master mind flayer"]);
  await app.button("List").click();
  await expect(app.names).toHaveText(["master mind flayer"]);
});

test("pointing at a glyph or reaching it by keyboard names it, and a click opens it", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&view=wall&depth=9&xl=7");
  await tile(page, "cockatrice").hover();
  await expect(card(page)).toContainText(/Cockatrice.*Difficulty 8.*Deadly/);
  await tile(page, "killer bee").focus();
  await expect(card(page)).toContainText("Killer bee");
  await tile(page, "cockatrice").click();
  await expect(page).toHaveURL(/monster\/cockatrice\?game=3\.6\.7&depth=9&xl=7/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test("a glyph fits a finger, the first tap names it, and the second opens it", async ({ app, page }) => {
    await app.open("#/monsters?game=3.6.7&view=wall");
    const sides = await wall(page).getByRole("link").evaluateAll((tiles) => tiles.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    await tile(page, "soldier ant").tap();
    await expect(card(page)).toContainText("Soldier ant");
    await expect(card(page)).toBeInViewport({ ratio: 1 });
    expect(await axeFaults(page)).toEqual([]);
    await tile(page, "fire ant").tap();
    await expect(card(page).getByRole("link", { name: "Compare" })).toHaveAttribute("href", /compare.*monsters=fire-ant/);
    await tile(page, "fire ant").tap();
    await expect(app.title).toHaveText("Fire ant");
  });
});
