import { axeFaults, expect, test } from "./app.js";

const lessonCards = (page) => page.locator(".lesson-group", { hasNot: page.getByRole("heading", { name: "Puzzles" }) }).locator("li");
const links = (page) => lessonCards(page).getByRole("link");
const banner = (page) => page.getByRole("region", { name: "Lesson" });

test("every lesson opens with its words, its odds and a fight that plays to the end", async ({ app, page }) => {
  test.slow();
  await app.open("#/lessons");
  const lessons = await links(page).evaluateAll((all) => all.map((link) => ({ title: link.textContent, href: link.getAttribute("href") })));
  expect(lessons.length).toBeGreaterThan(60);
  await links(page).first().click();
  for (const [index, { title, href }] of lessons.entries()) {
    await expect(banner(page).getByRole("heading")).toHaveAccessibleName(title);
    await expect(page.locator(".loading")).toHaveCount(0);
    await expect(app.verdict, href).toContainText(/\d%|none of/);
    await expect(app.alert, href).toHaveCount(0);
    await app.timeline.press("End");
    await expect(app.outcome, href).not.toBeEmpty();
    if (index + 1 < lessons.length) await banner(page).getByRole("link", { name: "Next lesson" }).click();
  }
});

test("a lesson is found from the arena, changed, and watched as it was", async ({ app, page }) => {
  await app.open("#/arena?game=3.4.3");
  await page.getByRole("region", { name: "The stakes" }).getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Never hit a floating eye" }).click();
  await expect(app.select("Version")).toHaveValue("5.0.0");
  await expect(banner(page).getByText("changed")).toBeHidden();
  await app.select("Role").selectOption("wizard");
  await expect(banner(page).getByText("changed")).toBeVisible();
  await app.button("Watch the lesson").click();
  await expect(app.title).toContainText("Valkyrie");
  await expect(app.log).toContainText("paralyzed");
  await app.button("Close the lesson").click();
  await expect(page).not.toHaveURL(/lesson=/);
});

test("the lessons are listed under a version with no fights, and an unknown one is named", async ({ app, page }) => {
  await app.open("#/lessons?game=3.3.1");
  await app.button("Ways out").click();
  await expect(page.getByRole("link", { name: "Engraving Elbereth" })).toBeInViewport();
  await app.open("#/arena?lesson=floting-eye");
  await expect(app.alert).toContainText('Did you mean "floating-eye"?');
});

test("a lesson says that it is loading, on a slow line", async ({ app, page }) => {
  let release;
  const isSeen = new Promise((resolve) => (release = resolve));
  await page.route("**/lessons-*.css", (route) => isSeen.then(() => route.continue()));
  await page.goto("./#/arena?monster=floating-eye&lesson=floating-eye");
  await expect(page.locator(".arena").getByText("Loading…")).toBeInViewport();
  release();
  await expect(app.button("Watch the lesson")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("at 320 by 640, a lesson's Step and a played fight's Undo need no scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const isAboveDock = async (name) => {
    await expect(page.locator(".loading")).toHaveCount(0);
    await page.evaluate(() => scrollTo(0, 0));
    const [button, dock] = [await app.button(name).boundingBox(), await page.getByRole("navigation").boundingBox()];
    expect(button.y + button.height, name).toBeLessThanOrEqual(dock.y + 1);
  };
  await app.open("#/lessons");
  const wordiest = await lessonCards(page).evaluateAll((all) => all.sort((a, b) => b.textContent.length - a.textContent.length)[0].querySelector("a").hash);
  await app.open(wordiest);
  await app.settled();
  await isAboveDock("Step");
  await app.button("Take control").click();
  await isAboveDock("Undo");
});

test.describe("a puzzle on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const ruling = (page) => page.getByRole("status", { name: "Puzzle" });
  const giveaways = (page) => page.locator(".odds-verdict, .best-arrow, .best-play, .analysis, #fight-pane").filter({ visible: true });

  test("hides the answer until a move is made, and the engine judges the move", async ({ app, page }) => {
    test.slow();
    await app.open("#/lessons");
    await app.button("Puzzles").tap();
    await page.getByRole("link", { name: "Four hit points" }).tap();
    await expect(ruling(page)).toContainText("Find the move that survives.");
    await expect(page.locator(".best-arrow")).toBeAttached({ timeout: 60_000 });
    await expect(giveaways(page)).toHaveCount(0);
    for (const part of [ruling(page), page.locator("canvas"), app.button("Pick up")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await axeFaults(page)).toEqual([]);
    const place = await app.button("East").boundingBox();
    await app.button("East").tap();
    await expect(ruling(page)).toHaveText(/^No\. Attack east: die \d\d%.* Pray: die/, { timeout: 60_000 });
    expect(await app.button("East").boundingBox()).toEqual(place);
    await app.button("Try again").tap();
    await expect(giveaways(page)).toHaveCount(0);
    await app.button("Pray").tap();
    await app.button("Yes").tap();
    await expect(ruling(page)).toHaveText(/^Right\. Pray/, { timeout: 60_000 });

    await page.getByRole("link", { name: "Next puzzle" }).tap();
    await expect(ruling(page)).toContainText("cockatrice");
    await expect(giveaways(page)).toHaveCount(0);
    await app.button("Give up").tap();
    await expect(ruling(page)).toHaveText(/^The answer\. Eat your lizard corpse/, { timeout: 60_000 });
    await expect(page.locator(".best-arrow")).toBeVisible();
  });
});
