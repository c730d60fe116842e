// The analysis board: the arrow, the evaluation bar, each move's chance of death, and the review.
import { axeFaults, deaths, expect, test } from "./app.js";
import { parameters, status } from "./heroes.js";

const SEARCH = { timeout: 60_000 };
const ANTS = "#/arena?game=3.6.7&monster=soldier-ant&count=2&monster.at=1:0,1:1&xl=5&hp=30&max_hp=48&inventory=wand+of+digging+(0:3)";

const evaluation = (page) => page.getByRole("status", { name: "Evaluation" });
const best = (page) => page.getByRole("button", { name: /^Play best/ });
const review = (page) => page.getByRole("dialog", { name: "Review" });
const moves = (page) => parameters(page).commands?.split(",").slice(1) ?? [];
const figure = (text) => parseFloat(text.match(/die [<>]?([\d.]+)%/)?.[1] ?? "0");
const isOver = async (page) => (await page.locator(".buttons[inert]").count()) > 0;

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

test("a screen is pasted on a phone, its best line is followed by hand, and the review finds no fault", async ({ app, page }) => {
  test.slow();
  const rows = ["     -----------", "     |.........|", "     |.<.@..q..|", "     |.........|", "     -----------"];
  const screen = ["The mumak trumpets!", ...Array(6).fill(""), ...rows, ...Array(10).fill(""), status({ hp: 20 })].join("\n");
  await app.open("#/?game=3.6.7");
  await page.evaluate((text) => navigator.clipboard.writeText(text), screen);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(app.title).toHaveText(/against mumak$/);
  const risk = deaths(await app.settled());
  expect(risk).toBeGreaterThan(50);
  await expect(page.locator(".best-arrow")).toBeVisible(SEARCH);

  await app.button("Take control").tap();
  await expect(evaluation(page)).toHaveAttribute("aria-busy", "false", SEARCH);
  expect(figure(await evaluation(page).textContent())).toBeLessThan(risk / 10);
  for (const part of [page.locator("canvas"), evaluation(page), page.locator(".best-arrow"), best(page), app.button("Undo")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  for (let count = 1; count <= 30 && !(await isOver(page)); count += 1) {
    await expect(best(page)).toHaveAttribute("aria-busy", "false", SEARCH);
    await best(page).tap();
    await expect.poll(() => moves(page)).toHaveLength(count);
  }
  await expect(app.outcome).toHaveText(/^You (get|win)/);
  await app.button("Review your moves").tap();
  await expect(review(page).getByRole("status")).toHaveText(`${moves(page).length} moves reviewed, and no move was clearly safer.`, SEARCH);
  expect(await axeFaults(page)).toEqual([]);
});

test("the review puts the costliest move first, names a better one, and returns to its position", async ({ app, page }) => {
  test.slow();
  await app.open(`${ANTS}&control=1`);
  await expect(app.button("Review")).toBeDisabled();
  for (let count = 1; !(await isOver(page)); count += 1) {
    await app.button("Wait").tap();
    await expect.poll(() => moves(page)).toHaveLength(count);
  }
  const played = moves(page);
  await app.button("Review your moves").tap();
  const costly = review(page).getByRole("list", { name: "Costliest moves" }).getByRole("button");
  await expect(costly.first()).toHaveText(/^Blunder \?\? Move \d+, on turn \d+\. Wait: die .* Better: Zap digging down: die/, SEARCH);
  const texts = await costly.allTextContents();
  const costs = texts.map((text) => text.split("Better").map(figure)).map(([own, better]) => own - better);
  expect(costs[0]).toBeGreaterThanOrEqual(Math.max(...costs) - 2);
  expect(await axeFaults(page)).toEqual([]);
  await costly.first().tap();
  await expect.poll(() => moves(page)).toHaveLength(texts[0].match(/Move (\d+)/)[1] - 1);
  await expect(best(page)).toContainText("Zap digging down", SEARCH);
  await app.button("Review").tap();
  await expect(costly).toHaveText(texts);
  await app.button("Back to your last move").tap();
  await expect.poll(() => moves(page)).toEqual(played);
});

test("each move shows its chance of death, and a tap plays it", async ({ app, page }) => {
  test.slow();
  await app.open(`${ANTS}&control=1`);
  const place = await app.button("East").boundingBox();
  await app.button("All moves").tap();
  const others = page.getByRole("group", { name: "Other moves" }).getByRole("button");
  await expect(page.getByRole("group", { name: "Other moves" })).toHaveAttribute("aria-busy", "false", SEARCH);
  await expect(others.first()).toHaveText(/^Zap digging down/);
  await expect(page.locator(".square-chances small")).toHaveCount(8);
  const east = page.getByRole("button", { name: /^East, die/ });
  expect(figure(await east.getAttribute("aria-label"))).toBeGreaterThan(figure(await others.first().textContent()));
  expect(await east.boundingBox()).toEqual(place);
  expect(await axeFaults(page)).toEqual([]);
  await others.first().tap();
  await expect.poll(() => moves(page)).toEqual(["zap c down"]);
});

test("the bar trusts a figure no further than the verdict does", async ({ app, page }) => {
  await app.open("#/arena?monster=lichen&xl=10&control=1");
  await expect(evaluation(page)).toHaveText("Best play: no fight kills", SEARCH);
  await expect(best(page)).toContainText("Attack");
  await app.open("#/arena?monster=lichen&xl=10&control=1&variant=1");
  await expect(evaluation(page)).toHaveText("Best play: no figure");
  await expect(app.button("All moves")).toBeDisabled();
});
