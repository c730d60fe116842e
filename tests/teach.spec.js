import { axeFaults, expect, test } from "./app.js";

const ANT = "#/arena?game=3.6.7&monster=soldier-ant";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Three ants make a long turn, and the third command ends in poison. */
const SWARM = `${ANT}&count=3&hp=300&control=1`;

const figure = (page, name) => page.getByRole("group", { name: "This step" }).getByRole("group", { name, exact: true });
const marks = (page) => page.getByRole("group", { name: "Marks on the timeline" }).getByRole("button");

test("a blow is pictured with the rolls that the log gives", async ({ app, page }) => {
  await app.open(`${ANT}&step=3`);
  const [toHit, damage] = [figure(page, "To hit"), figure(page, "Damage")];
  await expect(toHit.getByRole("listitem")).toHaveText(["Base +10", "Attacker's level +3", "Target's armor class 6 +6", "Roll under 19"]);
  await expect(toHit.locator(".hits")).toHaveCount(18);
  await expect(toHit.locator(".misses")).toHaveText(["19", "20", "21"]);
  const [roll, dealt] = [await toHit.locator(".rolled").textContent(), await damage.locator(".rolled").textContent()];
  await expect(page.locator(".caption .rolled")).toHaveText(roll);
  const [, before, after] = (await damage.textContent()).match(/You go from (\d+) to (\d+) of 56 HP/);
  expect(before - after).toBe(Number(dealt));
  await expect(page.locator(".gauges li").first()).toContainText(`${after}/56 HP`);
  await app.show("Log");
  const line = app.log.getByRole("listitem").last();
  await line.locator("summary").click();
  await expect(line).toContainText(`stings you for ${dealt}.`);
  await expect(line).toContainText(`Rolled ${roll}: a hit.`);
});

test("a step with no roll says who moves next, and each game explains a second move", async ({ app, page }) => {
  for (const [game, reason] of [["3.4.3", /Speed 18 gives 18 points a turn/], ["3.6.7", /Speed 18 gives 12 points, and 12 more on 6 turns in 12/]]) {
    await app.open(`#/arena?game=${game}&monster=soldier-ant&monster.at=7:0&monster.hp=60&hp=200`);
    const moves = figure(page, "Who moves");
    await expect(moves).toContainText("You move next.");
    await app.button("Step").click();
    await expect(figure(page, "To hit")).toHaveCount(0);
    await expect(moves).toContainText("The soldier ant moves next.");
    await expect(moves).toContainText(reason);
    await expect(async () => {
      await app.button("Step").click();
      await expect(moves).toContainText("again in the same turn", { timeout: 300 });
    }).toPass({ intervals: [0] });
    await expect(moves).toContainText("Soldier ant: 24 points, 2 moves");
  }
});

test("the timeline's marks have names, and lead to their steps", async ({ app, page }) => {
  await app.open(`${ANT}&count=4`);
  await expect(marks(page).last()).toHaveAccessibleName(/^Turn \d+: you die of/);
  await marks(page).last().click();
  await expect(app.outcome).toHaveText(/^You die/);
  const point = page.getByRole("group", { name: "Turning points" }).getByRole("button").first();
  await point.click();
  await expect(point).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".caption")).toContainText((await point.textContent()).match(/^Turn \d+:/)[0]);
  const step = Number(await app.timeline.inputValue());
  await app.timeline.press("ArrowLeft");
  await expect(app.timeline).toHaveValue(String(step - 1));
});

test("by hand, every figure is from the position on the board, and nothing tells the future", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=ogre&monster.hp=60&xl=12&control=1");
  await expect(page).toHaveURL(/commands=dice/);
  await expect(page.locator(".timeline path.own").last()).toHaveAttribute("d", "M0 0H1");
  await app.show("Odds");
  await expect(app.card("One exchange")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("group", { name: "Your commands" }).focus();
  for (let waits = 0; waits < 6; waits += 1) await page.keyboard.press(".");
  await expect(page).toHaveURL(/(,wait){6}/);
  const [, hp, most] = (await page.locator(".gauges li").first().textContent()).match(/(\d+)\/(\d+) HP/);
  expect(Number(hp)).toBeLessThan(Number(most));
  await expect(app.verdict).toContainText(new RegExp(`more turns, losing \\d+ of ${hp} HP`));
  await expect(app.card("One exchange")).toBeHidden();
});

test("a command that is followed at once by handing back is kept", async ({ app, page }) => {
  await app.open(`${SWARM}&speed=slow`);
  await page.evaluate(() => {
    const press = (name) => [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
    ["Wait", "Wait", "Hand back"].forEach(press);
  });
  await expect(app.button("Pause")).toBeVisible();
  await expect(page).toHaveURL(/commands=dice\+3\+0,wait,wait(&|$)/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no step moves a button, and the die is in the first screen", async ({ app, page }) => {
    await app.open(`${ANT}&count=3&step=2`);
    await expect(page.locator(".caption .rolled")).toBeInViewport({ ratio: 1 });
    await app.settled();
    const place = await app.button("Step").boundingBox();
    while (await app.button("Step").isEnabled()) {
      await app.button("Step").tap();
      expect(await app.button("Step").boundingBox()).toEqual(place);
    }
    await expect(app.outcome).toBeInViewport({ ratio: 1 });
  });

  test("every message of a long turn shows, with the board and the commands", async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(SWARM);
    const [messages, place] = [page.getByRole("note", { name: "Messages" }), await app.button("East").boundingBox()];
    for (let taps = 0; taps < 3; taps += 1) await app.button("East").tap();
    await expect(messages).toContainText(/^You .*You are poisoned!/);
    await expect(messages).toBeInViewport({ ratio: 1 });
    expect(await messages.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    expect(await page.locator(".pad .east").boundingBox()).toEqual(place);
    await app.button("Show the board").tap();
    const [board, folded] = [await page.locator("canvas").boundingBox(), await messages.boundingBox()];
    expect(folded.y).toBeGreaterThanOrEqual(board.y + board.height);
    const [x, y] = await app.button("Undo").boundingBox().then((it) => [it.x + it.width / 2, it.y + it.height - 2]);
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, [x, y])).toBe("Undo");
  });

  for (const colorScheme of ["dark", "light"]) {
    test(`the pictures pass axe, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.open(`${ANT}&count=3&xl=12&step=5`);
      await expect(figure(page, "Who moves")).toBeVisible();
      await expect(marks(page).first()).toBeVisible();
      expect(await axeFaults(page)).toEqual([]);
    });
  }
});
