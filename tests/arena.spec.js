import { expect, historyLength, parts, test } from "./app.js";

const ANT = "#/arena?game=3.6.7&monster=soldier-ant";
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("step a Valkyrie's fight with a soldier ant to its end on the canvas", async ({ app, page }) => {
  await app.open(ANT);
  await expect(app.title).toHaveText("Level 6 Valkyrie against soldier ant");
  const [entries, steps] = [await historyLength(page), Number(await app.timeline.getAttribute("max"))];
  const pictures = new Set([await picture(page)]);
  for (let step = 1; step <= steps; step += 1) {
    await app.button("Step").click();
    await expect(app.log.getByRole("listitem")).toHaveCount(step);
    pictures.add(await picture(page));
  }
  expect(pictures.size).toBeGreaterThan(steps / 2);
  await expect(app.outcome).toHaveText(/^You (win|die)/);
  await expect(app.button("Step")).toBeDisabled();
  expect(await historyLength(page)).toBe(entries + 1);
  await app.button("Back").click();
  await expect(app.log.getByRole("listitem")).toHaveCount(steps - 1);
});

test("a line of the log opens to its working", async ({ app }) => {
  await app.open(`${ANT}&count=3`);
  await app.timeline.press("End");
  const line = app.log.getByRole("listitem").filter({ hasText: /bites you for \d+/ }).first();
  const [, damage] = (await line.textContent()).match(/bites you for (\d+)/);
  await line.locator("summary").click();
  await expect(line.getByRole("row")).toHaveText(["Base+10", "Attacker's level+3", "Target's armor class 6+6", "To hit19", `Rolled on 2d4+${damage}`, `Damage${damage}`]);
  await expect(line).toContainText(/Needs under 19 on 1d20 \(90%\). Rolled \d+: a hit./);
});

test("play runs to the end, pause holds, and a new seed starts another fight", async ({ app, page }) => {
  await app.open(`${ANT}&speed=slow`);
  await app.button("Play").click();
  await app.button("Pause").click();
  await expect(app.outcome).toBeEmpty();
  await app.select("Playback speed").selectOption("fastest");
  await app.button("Play").click();
  await expect(app.outcome).not.toBeEmpty();
  await expect(app.button("Play")).toBeVisible();
  await app.button("New seed").click();
  await expect(app.timeline).toHaveValue("0");
  await expect(page).toHaveURL(/seed=\d+/);
  await expect(app.box("Seed")).not.toHaveValue("3");
});

test("leaving while it plays does not drag the next page along", async ({ app, page }) => {
  await app.open(`${ANT}&speed=fastest&count=3&xl=30`);
  await app.button("Play").click();
  await page.getByRole("link", { name: "Difficulty" }).click();
  await expect(app.difficulty).toHaveText("6");
  await page.waitForTimeout(500);
  await expect(page).toHaveURL(/#\/difficulty\/soldier-ant\?game=3\.6\.7&xl=30$/);
});

test("role, race and level give a hero with that starting kit", async ({ app }) => {
  await app.open(`${ANT}&race=dwarf&step=3`);
  await app.select("Role").selectOption("wizard");
  await expect(app.select("Race").getByRole("option")).toHaveText(["Human", "Elf", "Gnome", "Orc"]);
  await app.box("Level (XL)").fill("1");
  await expect(app.select("Weapon")).toHaveValue("blessed +1 quarterstaff");
  await expect(app.select("Quarterstaff skill")).toHaveValue("basic");
  await expect(app.items("Worn")).toHaveText(["+0 cloak of magic resistance"]);
  await expect(app.box("Your hit points")).toHaveValue("12");
  await expect(app.timeline).toHaveValue("0");
  await expect(app.alert).toHaveCount(0);
});

test("a shared 3.4.3 fight is the same fight on a phone whose default is 5.0.0", async ({ app, page, browser }) => {
  await app.open("#/arena?monster=werewolf-human");
  await app.select("Version").selectOption("3.4.3");
  await app.button("New seed").click();
  await app.timeline.press("End");
  await expect(page).toHaveURL(/step=\d+/);
  const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 });
  await phone.goto(page.url());
  const other = parts(phone);
  await expect(other.select("Version")).toHaveValue("3.4.3");
  await expect(other.title).toContainText("werewolf (human form)");
  await other.show("Log");
  await expect(other.log).toHaveText(await app.log.textContent());
  expect(await phone.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
  await phone.close();
});

test("a replay from other rules says so", async ({ app, page }) => {
  await app.open(ANT);
  await expect(page).toHaveURL(/rules=\d+/);
  await expect(app.alert).toHaveCount(0);
  await app.open(`${ANT}&rules=0&step=2`);
  await expect(app.alert).toContainText("made under other rules");
  await app.button("New seed").click();
  await expect(app.alert).toHaveCount(0);
});

test("what is not modelled is listed, and 3.3.1 has no fights", async ({ app }) => {
  await app.open("#/arena?game=3.6.7&monster=xorn&count=2&ground=corridor");
  await expect(app.card("Not modelled").getByRole("listitem").filter({ hasText: /rock/i })).toBeVisible();
  await app.select("Version").selectOption("3.3.1");
  await expect(app.alert).toContainText("no fights for 3.3.1");
  await app.button("Fight in 3.4.3").click();
  await expect(app.title).toContainText("against xorn");
});

test("with reduced motion, a step is one still picture", async ({ app, page }) => {
  const picturesInOneStep = () =>
    page.evaluate(async () => {
      const pictures = new Set();
      document.querySelector(".transport .primary").click();
      // The board asks for its frame first.
      await new Promise((resolve) => setTimeout(resolve));
      for (let frame = 0; frame < 12; frame += 1) {
        await new Promise(requestAnimationFrame);
        pictures.add(document.querySelector("canvas").toDataURL());
      }
      return pictures.size;
    });
  await app.open(ANT);
  expect(await picturesInOneStep()).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesInOneStep()).toBe(1);
});

test("a fight can be followed by keyboard alone", async ({ app, page }) => {
  await app.open(ANT);
  for (let presses = 0; presses < 70 && !(await app.button("Step").evaluate((it) => it === document.activeElement)); presses += 1) {
    await page.keyboard.press("Tab");
  }
  const steps = Number(await app.timeline.getAttribute("max"));
  for (let presses = 0; presses < steps + 2; presses += 1) await page.keyboard.press("Enter");
  await expect(app.outcome).not.toBeEmpty();
  await expect(app.button("Step")).toBeFocused();
});

test("going Back while it plays stops the fight", async ({ app, page }) => {
  await app.open(`${ANT}&speed=fast&count=3&xl=30`);
  await app.button("Play").click();
  await expect(page).toHaveURL(/step=/);
  await page.goBack();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.timeline).toHaveValue("0");
});

test("the hero keeps her level when the monster changes, and a crowd is counted", async ({ app, page }) => {
  await app.open(`${ANT}&count=8`);
  await expect(page.getByText("and 7 more")).toBeVisible();
  await app.select("Fight another monster").fill("newt");
  await page.keyboard.press("Enter");
  await expect(app.title).toHaveText("Level 6 Valkyrie against newt × 8");
});

test("an opened line of the log comes into view", async ({ app }) => {
  await app.open(`${ANT}&count=4&xl=20&step=12`);
  const line = app.log.locator("details").last();
  await line.locator("summary").click();
  const bottom = async (part) => part.evaluate((it) => it.getBoundingClientRect().bottom);
  await expect(line.getByRole("table").first()).toBeVisible();
  await expect.poll(async () => (await bottom(line)) - (await bottom(app.log))).toBeLessThan(2);
});
