// The tabs, the skip link, the way Back, and the notices that float over a page.
import { axeFaults, expect, test } from "./app.js";
import { ASTRID, TWOFLOWER, paste, pasteHero, seedHeroes, status, storedHeroes } from "./heroes.js";

const PHONE = { width: 390, height: 844 };
const tabs = (page) => page.getByRole("navigation");
const tab = (page, name) => tabs(page).getByRole("link", { name });
const news = (page) => page.getByRole("group", { name: "Your paste" });
const bottom = ({ y, height }) => y + height;
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < bottom(b) && b.y < bottom(a);

const pasteOnPage = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

for (const [width, height, text, tall] of [[390, 844, "100%", 56], [320, 640, "200%", 56], [844, 390, "100%", 36]]) {
  test(`at ${width} by ${height} with ${text} text, a bar at the bottom leads everywhere and hides nothing`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/experience");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    expect(await tabs(page).boundingBox()).toEqual({ x: 0, y: height - tall, width, height: tall });
    expect((await page.getByRole("banner").boundingBox()).height).toBe(48);
    const spills = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await page.locator(".masthead, nav, nav > *").evaluateAll(spills)).toBe(0);
    for (const field of await page.getByRole("spinbutton").all()) {
      await field.focus();
      expect(bottom(await field.boundingBox())).toBeLessThanOrEqual(height - tall + 1);
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(bottom(await page.getByRole("contentinfo").boundingBox())).toBeLessThanOrEqual(height - tall + 1);
    for (const name of ["Monsters", "My hero", "Lessons", "Difficulty", "Custom", "Experience", "Arena"]) {
      if (await tab(page, name).isHidden()) await tabs(page).getByRole("button", { name: "More" }).click();
      await expect(tab(page, name)).toBeInViewport({ ratio: 1 });
      await tab(page, name).click();
      await expect(tabs(page).locator("[aria-current]")).toHaveText(name);
    }
  });
}

test("More closes at Escape, at a tap elsewhere and after a choice", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/experience");
  const more = tabs(page).getByRole("button", { name: "More" });
  for (const close of [() => page.keyboard.press("Escape"), () => app.title.click(), () => tab(page, "Lessons").click()]) {
    await more.click();
    await expect(tab(page, "Lessons")).toBeVisible();
    await close();
    await expect(tab(page, "Lessons")).toBeHidden();
  }
  await page.goBack();
  await expect(more).toBeFocused();
  await more.click();
  expect(await axeFaults(page)).toEqual([]);
});

test("the first Tab offers to skip to the content, which keeps the route", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7");
  const link = page.url();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  expect(page.url()).toBe(link);
});

test("Back gives the focus to the link that was followed", async ({ app, page }) => {
  await app.open("#/experience/newt");
  for (const link of [page.getByRole("link", { name: "All about this monster" }), tab(page, "Difficulty")]) {
    await link.click();
    await expect(page.getByRole("main")).toBeFocused();
    await page.goBack();
    await expect(link).toBeFocused();
    await expect(link).toBeInViewport();
  }
});

test("on a phone, the news of a paste covers neither the page nor the tabs", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await pasteHero(app, page);
  await app.open("#/arena");
  await pasteOnPage(page, status({ hp: 9, ac: -1, depth: 10, state: "Blind Conf Stun Hungry" }));
  await expect(news(page).getByRole("button", { name: "Undo" })).toBeVisible();
  expect(bottom(await news(page).boundingBox())).toBeLessThanOrEqual((await page.getByRole("main").boundingBox()).y);
  await expect(news(page).getByRole("link", { name: /to check/ })).toBeVisible();
  await app.button("Read all of it").click();
  await expect(app.button("This is another hero")).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
});

test("a notice leaves by itself, but not while it is in use, and its choices wait on the hero's page", async ({ app, page }) => {
  await page.clock.install();
  await pasteHero(app, page);
  const before = await storedHeroes(page);
  await app.open("#/experience");
  await pasteOnPage(page, status({ hp: 9 }));
  const undo = app.button("Undo");
  await news(page).hover();
  await page.clock.fastForward(20_000);
  await undo.focus();
  await page.mouse.move(0, 0);
  await page.clock.fastForward(20_000);
  await expect(undo).toBeFocused();
  await undo.blur();
  await page.clock.fastForward(20_000);
  expect(await news(page).count()).toBe(0);
  await tab(page, "My hero").click();
  await undo.click();
  expect(await storedHeroes(page)).toEqual(before);
});

for (const width of [320, 390, 1366]) {
  test(`Undo never appears where the tap was, at ${width} pixels`, async ({ app, page }) => {
    const tapAndCompare = async (button, undo) => {
      await button.scrollIntoViewIfNeeded();
      const tapped = await button.boundingBox();
      await button.click();
      expect(overlap(tapped, await undo.boundingBox())).toBe(false);
    };
    await page.setViewportSize({ width, height: 844 });
    await seedHeroes(page, [ASTRID, TWOFLOWER]);
    await app.open("#/arena");
    await page.evaluate(() => (location.hash = location.hash.replace("hp=40", "hp=5")));
    await tapAndCompare(app.button("Save to Astrid"), app.button("Undo"));
    await pasteHero(app, page);
    await paste(page, status({ hp: 9, turn: 900 }));
    await tapAndCompare(app.button("Update Sigrid instead"), app.button("Undo"));
    await tapAndCompare(app.button("Delete Twoflower"), app.button("Undo deleting Twoflower"));
    await tapAndCompare(app.button("Delete Sigrid"), app.button("Undo deleting Sigrid"));
  });
}
