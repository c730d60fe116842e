// Ready maps, the map's editor, and what the board makes of a map.
import { axeFaults, expect, test } from "./app.js";
import { parameters } from "./heroes.js";

const ARENA = "#/arena?game=3.6.7&monster=jackal";
/** 80 by 21 squares of floor, with the hero in the north-west corner. */
const LEVEL = `${ARENA}&map=80x21Yf1679`;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const square = (page, x, y) => page.getByRole("group", { name: "Starting squares" }).getByRole("button", { name: new RegExp(` at ${x}, ${y}$`) });
const tool = (page, name) => page.getByRole("group", { name: "Tools" }).getByRole("button", { name, exact: true });
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One quick stroke of a real finger, which reports nothing between its ends. */
async function swipe(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const [start, end] = [await middle(from), await middle(to)];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function draw({ app, page }, link) {
  await app.open(link);
  if (page.viewportSize().width < 1200) await app.show("Setup");
  await app.button("Draw the map").click();
  await expect(app.button("Done")).toBeVisible();
}

test("each ready map is one tap, and the standard grounds are still there", async ({ app, page }) => {
  await app.open(`${ARENA}&count=4&monster.at=7:5&trap=pit`);
  const maps = page.getByRole("group", { name: "Ready maps" }).getByRole("button");
  await expect(maps).toHaveText(["Room with doors", "Corridor junction", "Mines cave", "Maze", "Moat"]);
  for (const map of await maps.all()) {
    const before = await picture(page);
    await map.click();
    await expect(map).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => picture(page)).not.toBe(before);
    await expect(app.verdict).toContainText(/\d%|none of/);
    await expect(app.alert).toHaveCount(0);
  }
  await app.unfold("Ground, trap and stairs");
  await app.select("Ground").selectOption("corridor");
  await expect.poll(() => parameters(page)).toMatchObject({ ground: "corridor" });
  await expect.poll(() => parameters(page).map).toBeUndefined();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints a wall, a tap puts a door in it, and Undo takes each back", async ({ app, page }) => {
    await draw({ app, page }, `${ARENA}&monster.at=4:0`);
    for (const part of [square(page, 0, -5), tool(page, "Wall"), app.button("Undo")]) await expect(part).toBeInViewport({ ratio: 1 });
    const top = await page.evaluate(() => scrollY);
    await swipe(page, square(page, 2, -5), square(page, 2, 5));
    for (const y of [-5, -1, 0, 5]) await expect(square(page, 2, y)).toHaveAccessibleName(/^Wall/);
    expect(await page.evaluate(() => scrollY)).toBe(top);
    await tool(page, "Closed door").tap();
    await square(page, 2, 0).tap();
    await expect(square(page, 2, 0)).toHaveAccessibleName(/^Closed door/);
    await square(page, 4, 0).tap();
    await expect(app.alert).toContainText("Someone is standing there");
    expect(await axeFaults(page)).toEqual([]);
    const drawn = page.url();
    await app.button("Undo").tap();
    await expect(square(page, 2, 0)).toHaveAccessibleName(/^Wall/);
    await app.button("Undo").tap();
    await expect.poll(() => parameters(page).map).toBeUndefined();
    await page.goto(drawn);
    await page.reload();
    await app.show("Setup");
    await app.button("Place on the board").tap();
    await expect(square(page, 2, 0)).toHaveAccessibleName(/^Closed door/);
  });

  test("the far corner of a whole level can be reached, painted and stood on", async ({ app, page }) => {
    await draw({ app, page }, LEVEL);
    const { width, height } = await page.locator(".overview").boundingBox();
    await page.locator(".overview").tap({ position: { x: width - 4, y: height - 4 } });
    await tool(page, "Lava").tap();
    await square(page, 79, 20).tap();
    await expect(square(page, 79, 20)).toHaveAccessibleName(/^Lava/);
    await tool(page, "Move").tap();
    await square(page, 78, 20).tap();
    await expect.poll(() => parameters(page)["monster.at"]).toBe("78:20");
    await swipe(page, square(page, 66, 12), square(page, 76, 12));
    await expect(square(page, 55, 12)).toBeVisible();
    expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});

test("a mouse draws a room beyond the edge and drags the hero, who leaves all else in place", async ({ app, page }) => {
  await draw({ app, page }, `${ARENA}&monster.at=4:0`);
  await tool(page, "Room").click();
  await square(page, 8, -2).dragTo(square(page, 12, 2));
  await expect(square(page, 10, 0)).toHaveAccessibleName(/^Floor/);
  await expect(square(page, 12, 0)).toHaveAccessibleName(/^Wall/);
  await tool(page, "Move").click();
  const placeInGrid = (x, y) => square(page, x, y).evaluate((it) => [...it.parentNode.children].indexOf(it));
  const place = await placeInGrid(4, 0);
  await square(page, 0, 0).dragTo(square(page, 12, 0));
  await expect(app.alert).toContainText("cannot stand there");
  await square(page, 0, 0).dragTo(square(page, 10, 1));
  await expect(square(page, -6, -1)).toHaveAccessibleName(/^Jackal/);
  expect(await placeInGrid(-6, -1)).toEqual(place);
  await app.button("Undo").click();
  await expect(square(page, 4, 0)).toHaveAccessibleName(/^Jackal/);
  expect(await placeInGrid(4, 0)).toEqual(place);
});

test("the keyboard paints, undoes, and takes the grid along", async ({ app, page }) => {
  await draw({ app, page }, `${LEVEL}&monster.at=1:0`);
  await expect(square(page, 1, 0)).toBeFocused();
  for (let steps = 0; steps < 30; steps += 1) await page.keyboard.press("ArrowRight");
  await expect(square(page, 31, 0)).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(square(page, 31, 1)).toHaveAccessibleName(/^Wall/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(square(page, 31, 1)).toHaveAccessibleName(/^Floor/);
  await expect(square(page, 31, 0)).toHaveAccessibleName(/^Wall/);
  await page.keyboard.press("Escape");
  await expect(page.locator("canvas")).toBeVisible();
});

test("the tools are one stop for Tab, and the arrows choose among them", async ({ app, page }) => {
  await draw({ app, page }, `${LEVEL}&monster.at=1:0`);
  await expect(square(page, 1, 0)).toBeFocused();
  const last = await tool(page, "Unexplored").boundingBox();
  for (const key of ["ArrowRight", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(tool(page, "Corridor")).toHaveAttribute("aria-pressed", "true");
  expect(await tool(page, "Unexplored").boundingBox()).toEqual(last);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(square(page, 2, 0)).toHaveAccessibleName(/^Corridor/);
});

for (const [width, height] of [[320, 640], [390, 844], [1366, 768]]) {
  test(`the grid stays where it is when the verdict grows, ${width} wide`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await draw({ app, page }, `${ARENA}&map=7x1fYf5&monster.at=3:0`);
    await app.settled();
    const before = await square(page, 1, 0).boundingBox();
    await square(page, 1, 0).click();
    await expect(app.verdict).toContainText("the danger is still there");
    expect(await square(page, 1, 0).boundingBox()).toEqual(before);
  });
}

test("the board draws every tile in a way of its own", async ({ app, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const seen = new Map();
  for (const letter of "fhrdcyosXWLIFTBUDANKRGtpbwu") {
    await app.open(`${ARENA}&monster.at=-1:0&map=5x3f6Yf${letter}f6`);
    await expect.poll(async () => seen.get(await picture(page)), letter).toBeUndefined();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const drawn = await picture(page);
    expect(seen.get(drawn), letter).toBeUndefined();
    seen.set(drawn, letter);
    await expect(app.alert).toHaveCount(0);
  }
});
