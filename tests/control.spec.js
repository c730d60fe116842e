import { axeFaults, expect, historyLength, test } from "./app.js";

const PACK = "inventory=3+dagger,wand+of+striking+(0:5),potion+of+speed&spells=force+bolt&pw=20";
const FIGHT = `#/arena?game=3.6.7&xl=12&monster=ogre&monster.inventory=none&monster.hp=90&monster.at=6:0&${PACK}`;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const parameter = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);
const expectRecord = (page, record) => expect.poll(() => parameter(page, "commands")).toBe(record);
const press = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("a fight is played to its end with the game's keys", async ({ app, page }) => {
  await app.open(FIGHT);
  await app.button("Take control").press("Enter");
  await expect(page.getByRole("group", { name: "Your commands" })).toBeFocused();
  const entries = await historyLength(page);
  await press(page, "t");
  await expect(app.prompt).toHaveText("What do you want to throw?");
  await press(page, "c");
  await expect(app.prompt).toHaveText("In what direction?");
  await press(page, "l z d ArrowRight q e z Escape");
  await expectRecord(page, "dice 3 0,throw c e,zap d e,quaff e");
  await expect(app.log).toContainText(/dagger.*wand of striking.*potion of speed/);
  await expect(app.prompt).toContainText("Pw 20/20");
  await press(page, "Z a 6 Control+d l");
  await expectRecord(page, "dice 3 0,throw c e,zap d e,quaff e,cast a e,kick e");
  await expect(app.prompt).not.toContainText("Pw 20/20");
  await expect(async () => {
    await press(page, "F l F l F l");
    await expect(app.outcome).not.toBeEmpty({ timeout: 1000 });
  }).toPass();
  await expect(app.outcome).toHaveText(/^You win/);
  expect(await historyLength(page)).toBe(entries + 1);
});

test("a command that the game would refuse says why, and takes no turn", async ({ app, page }) => {
  await app.open(`${FIGHT}&control=1`);
  for (const [keys, why] of [["f", /quiver is empty/], ["<", /no stairs up/], [">", /no stairs down/], ["c", /no open door/], [",", /nothing here/], ["r", /nothing to read/], ["z x", /no such item/]]) {
    await press(page, keys);
    await expect(app.prompt).toHaveText(why);
  }
  await press(page, "Q c f 6");
  await expectRecord(page, "dice 3 0,quiver c,fire e");
});

test("a step into a peaceful monster asks first", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=watchman&monster.attitude=peaceful&monster2=lichen&monster2.at=7:5&control=1");
  await press(page, "l");
  await expect(app.prompt).toHaveText("Really attack the watchman?");
  await press(page, "n");
  await expect(app.prompt).toContainText("Turn 1");
  await press(page, "l y");
  await expectRecord(page, "dice 3 0,fight e");
  await expect(page.locator(".gauges")).not.toContainText("peaceful");
});

test("the verdict follows the position, and undo brings back the last one", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=soldier-ant");
  await app.button("Take control").click();
  await expect(app.button("Undo")).toBeDisabled();
  const opening = await app.settled();
  await press(page, ".");
  await expect(app.log).toContainText("You wait.");
  await expect(app.verdict).not.toHaveText(opening);
  expect(await app.settled()).not.toBe(opening);
  await press(page, ". Backspace");
  await expectRecord(page, "dice 3 0,wait");
  await app.button("Undo").click();
  await expect(app.log.getByRole("listitem")).toHaveCount(0);
  await expect(app.verdict).toHaveText(opening);
});

test("control is taken in the middle, and handed back to another tactic", async ({ app, page }) => {
  await app.open(`${FIGHT}&stairs=-2:0&step=3&speed=fastest`);
  const past = await app.log.textContent();
  await app.button("Take control").click();
  await expect.poll(() => parameter(page, "commands")).toMatch(/^dice 3 0,auto \d$/);
  await expect(app.log).toContainText(past);
  await app.select("Tactic from here").selectOption("run_for_stairs");
  await expect.poll(() => parameter(page, "commands")).toMatch(/^dice 3 0,move e/);
  await app.button("Hand back").click();
  await expect(app.outcome).toHaveText(/^You get away/);
  await expect(app.log).toContainText(past);
});

test("the link replays what was played, and a change of setup starts over", async ({ app, page }) => {
  await app.open(`${FIGHT}&control=1&speed=fastest`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "k t c l .");
  await expectRecord(page, "dice 3 0,move n,throw c e,wait");
  const [log, verdict] = [await app.log.textContent(), await app.settled()];
  await page.reload();
  await expect(app.log).toHaveText(log);
  expect(await app.settled()).toBe(verdict);
  await app.button("Hand back").click();
  await expect(app.outcome).not.toBeEmpty();
  await expect(app.log).toContainText(log);
  await expect(page.getByText("With 3 moves played")).toBeVisible();
  await app.box("Your hit points").fill("30");
  await expectRecord(page, null);
  await page.goBack();
  await expectRecord(page, "dice 3 0,move n,throw c e,wait");
});

test("typing in a box, or with the board out of sight, gives no commands", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open(`${FIGHT}&control=1`);
  await app.show("Setup");
  await app.select("Fight another monster").pressSequentially("jackal");
  await expect(page.getByRole("option", { name: "jackal", exact: true })).toBeVisible();
  await app.show("Odds");
  await app.card("One exchange").getByText("Table").first().click();
  await page.locator("footer").scrollIntoViewIfNeeded();
  await press(page, "ArrowUp l");
  await app.show("Log");
  await expect(app.log.getByRole("listitem")).toHaveCount(0);
});

test("a bad command in a link is named, and can be left out", async ({ app }) => {
  await app.open(`${FIGHT}&commands=dice+3+0,wait,dance+e&control=1`);
  await expect(app.alert).toContainText('"dance e" is not a command');
  await app.button("Leave it out").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.verdict).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a fight is played to its end by touch, and no button moves", async ({ app, page }) => {
    await app.open(FIGHT);
    await app.button("Take control").tap();
    await expect(app.button("Undo")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
    const place = await app.button("East").boundingBox();
    const board = await page.locator("canvas").boundingBox();
    const tapTheFarEast = () => page.touchscreen.tap(board.x + board.width - 8, board.y + board.height / 2);
    await app.button("Zap").tap();
    await page.getByRole("button", { name: /^wand of striking/ }).tap();
    await tapTheFarEast();
    await app.button("Throw").tap();
    await app.button("Cancel").tap();
    await app.button("Wait").tap();
    await tapTheFarEast();
    await expectRecord(page, "dice 3 0,zap d e,wait,move e");
    for (let taps = 0; taps < 60 && (await page.locator(".buttons[inert]").count()) === 0; taps += 1) {
      expect(await app.button("East").boundingBox()).toEqual(place);
      await app.button("East").tap();
    }
    await expect(app.outcome).toHaveText(/^You win/);
    await app.button("Replay").tap();
    await expect(app.button("Pause")).toBeVisible();
  });

  test("a polearm is aimed with the pad", async ({ app, page }) => {
    await app.open("#/arena?weapon=halberd&worn=none&monster=lichen&monster.at=2:0&control=1");
    await app.button("Apply").tap();
    await page.getByRole("button", { name: /halberd/ }).first().tap();
    await expect(app.prompt).toHaveText("Where? 2 east, 0 south.");
    await app.button("Here").tap();
    await expectRecord(page, "dice 3 0,apply a 2 0");
    await app.show("Log");
    await expect(app.log).toContainText("the lichen");
  });

  for (const colorScheme of ["dark", "light"]) {
    test(`each prompt fits and passes axe, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.open(`${FIGHT}&commands=dice+3+0,wait&control=1`);
      await app.settled();
      for (const key of ["Escape", "t", "c"]) {
        await press(page, key);
        expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
        expect(await axeFaults(page)).toEqual([]);
      }
    });
  }
});
