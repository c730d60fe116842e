// One screen holds the fight, and the rest is one tap away.
import { axeFaults, expect, test } from "./app.js";
import { seedHeroes } from "./heroes.js";

const ANT = "arena?game=3.6.7&monster=soldier-ant";
const PHONE = { width: 390, height: 844 };

/** All of it is in the window, and no bar lies over its top or its bottom. */
async function expectInSight(part) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const isUncovered = (it) => {
    const { left, width, top, bottom } = it.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + width / 2, y)?.closest(".evaluation, .stage, .pane") === it.closest(".evaluation, .stage, .pane"));
  };
  await expect.poll(() => part.evaluate(isUncovered)).toBe(true);
}

async function expectOneScreen(app, page) {
  await app.settled();
  for (const part of [app.verdict, page.locator(".gauges"), page.locator("canvas"), page.locator(".caption"), ...["Back", "Step", "Play"].map(app.button)]) await expectInSight(part);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth > innerWidth])).toEqual([0, false]);
}

async function shareOfScreen(page) {
  const [canvas, screen] = [await page.locator("canvas").boundingBox(), page.viewportSize()];
  return (canvas.width * canvas.height) / (screen.width * screen.height);
}

/** The verdict's words that are drawn, without those that only a screen reader gets. */
const drawn = (app) =>
  app.verdict.evaluate((verdict) => {
    const copy = (node) => (node instanceof Text ? node.data : node instanceof Element && node.getBoundingClientRect().height > 1 ? [...node.childNodes].map(copy).join("") : "");
    return copy(verdict);
  });

for (const [width, height] of [[390, 844], [360, 740], [768, 1024], [1024, 768], [1280, 720], [1366, 768]]) {
  test(`at ${width} by ${height} one screen holds the fight, and Step stays put`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(`#/${ANT}`);
    await expectOneScreen(app, page);
    if (width < 400) expect(await shareOfScreen(page)).toBeGreaterThanOrEqual(0.25);
    const place = await app.button("Step").boundingBox();
    for (let steps = Number(await app.timeline.getAttribute("max")); steps > 0; steps -= 1) {
      await app.button("Step").click();
      expect(await app.button("Step").boundingBox()).toEqual(place);
    }
    await expect(app.outcome).not.toBeEmpty();
  });
}

test("so it does in the narrowest card", async ({ app, page }) => {
  await page.setViewportSize({ width: 280, height: 600 });
  await app.open(`#/embed/${ANT}`);
  await expectOneScreen(app, page);
});

test("so it does under a saved hero's bar, and under a lesson", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/lessons");
  await page.getByRole("link", { name: "Never hit a floating eye" }).click();
  await expect(app.button("Watch the lesson")).toBeInViewport();
  await expectOneScreen(app, page);
  await seedHeroes(page);
  await page.goto("about:blank");
  await app.open("#/arena");
  await expect(app.title).toContainText("Level 8");
  await expectOneScreen(app, page);
  expect(await shareOfScreen(page)).toBeGreaterThanOrEqual(0.25);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("each pane is one tap away, and the log and the charts are built only then", async ({ app, page }) => {
    await app.open(`#/${ANT}&step=3`);
    await app.settled();
    await expect(page.locator(".log, .bars")).toHaveCount(0);
    const firsts = { Setup: app.box("Your hit points"), Advice: page.getByRole("status", { name: "Search" }), Odds: app.card("Not modelled"), Log: app.log.getByRole("listitem").last() };
    for (const [pane, first] of Object.entries(firsts)) {
      await app.show(pane);
      await expectInSight(first);
      await expectInSight(app.verdict);
      expect(await axeFaults(page)).toEqual([]);
    }
    await expectInSight(app.button("Step"));
    await app.show("Fight");
    await expectOneScreen(app, page);
  });

  test("the verdict stays in view while the hero is changed", async ({ app }) => {
    await app.open(`#/${ANT}`);
    const before = await app.settled();
    await app.show("Setup");
    await app.enter("Worn", "+7 gdsm");
    await expect(app.verdict).not.toHaveText(before);
    await app.button("Add this setup").scrollIntoViewIfNeeded();
    await expectInSight(app.verdict);
  });

  test("the short verdict leaves out no danger, and a tap gives all of it", async ({ app, page }) => {
    const gists = {
      "monster=soldier-ant": /^You win \d+%\. You die in [\d.]+%\. If you meet it with its usual group, you die in \d+%\.$/,
      "monster=newt&countdowns=stoning:3": /^You are turning to stone\. You die in 100%\./,
      "monster=brown-mold&action=wait&open_level=0": /stand-off: after \d+ turns the danger is still there/,
      "monster=wood-nymph": /you are robbed in/,
      "monster=newt&action=zap": /^There are no odds for this plan/,
      "monster=xorn&count=2&ground=corridor&xl=8": /You die in at least .*The real risk can be far higher/,
    };
    for (const [query, gist] of Object.entries(gists)) {
      await app.open(`#/arena?game=3.6.7&${query}`);
      await expect.poll(() => drawn(app)).toMatch(gist);
    }
    const whole = await app.settled();
    expect(await drawn(app)).not.toBe(whole);
    const { x, y } = await app.verdict.boundingBox();
    await page.touchscreen.tap(x + 20, y + 10);
    await expect.poll(() => drawn(app)).toBe(whole);
    await page.getByRole("button", { name: /^\d+ left out$/ }).tap();
    await expectInSight(app.card("Not modelled").getByRole("listitem").first());
  });

  test("Undo does not come up where the best move was", async ({ app, page }) => {
    await app.open(`#/${ANT}`);
    const move = page.getByRole("group", { name: "Best move" }).getByRole("button");
    await expect(move).toBeVisible({ timeout: 60_000 });
    const { x } = await move.boundingBox();
    await move.tap();
    const undo = await app.button("Undo").boundingBox();
    expect(undo.x + undo.width).toBeLessThanOrEqual(x);
  });

  test("a bad word or number in a link is named while the setup is closed", async ({ app }) => {
    await app.open(`#/${ANT}&role=valkirie&xl=abc`);
    await expect(app.select("Role")).toBeHidden();
    for (const bad of ["valkirie", "abc"]) await expect(app.alert.filter({ hasText: bad })).toBeInViewport();
  });

  test("a link with a fault opens on the fault and the setup, and then on the fight", async ({ app, page }) => {
    await app.open(`#/${ANT}&worn=helmit`);
    await expectInSight(app.alert.first());
    await expect(app.box("Your hit points")).toBeInViewport();
    await expect(page.locator("canvas")).toBeHidden();
    await app.button("Use helmet").first().tap();
    await expectOneScreen(app, page);
  });
});

test("on a laptop the panes scroll beside the fight", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open(`#/${ANT}`);
  await expectInSight(app.select("Role"));
  await app.button("Add this setup").focus();
  for (const [pane, first] of [["Odds", app.card("Not modelled")], ["Advice", page.getByRole("status", { name: "Search" })], ["Log", app.log]]) {
    await app.show(pane);
    await expectInSight(first);
    await expectOneScreen(app, page);
  }
});
