// Paste your screen, and see this fight.
import { axeFaults, deaths, expect, historyLength, test } from "./app.js";
import { INVENTORY, parameters, status, storedHeroes, whose } from "./heroes.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const novice = (turn = 310, hp = 9) =>
  `Ida the Stripling   St:17 Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\nDlvl:2 $:0 HP:${hp}(16) Pw:2(2) AC:6 Xp:1/4 T:${turn}\n`;

/** A terminal of 24 lines. */
function screen(message, rows, below = novice()) {
  const map = [...Array(6).fill(""), ...rows.map((row) => " ".repeat(8) + row)];
  return [message, ...map, ...Array(21 - map.length).fill(""), below].join("\n");
}

const room = (...inside) => ["-------------", ...inside.map((row, index) => `|${row}${index === 1 ? ".####" : "|"}`), "-------------"];
const PACK = screen("The jackal bites!  The jackal misses!  You swap places with your kitten.", room("....dd.....", "...f@d.....", ".....d...<."));
const STRANGER = screen("", room("...........", "....@.h....", ".........<."), status({ hp: 20 }));

const news = (page) => page.getByRole("group", { name: "Your paste" });
const sheet = (page) => page.getByRole("dialog", { name: "What is it?" });
const board = (page) => page.getByRole("img", { name: /^The fight/ });
const copy = (page, text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);

async function paste(page, text) {
  await copy(page, text);
  await page.keyboard.press("ControlOrMeta+V");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const hosted = test.extend({ baseURL: ({ host }, use) => use(host.url) });

hosted.describe("on a phone with no signal", () => {
  hosted.use({ ...PHONE, serviceWorkers: "allow" });

  hosted("one paste of a pack and a pet gives the board and its verdict", async ({ app, page, host }) => {
    await app.open("#/?game=3.6.7");
    await expect(page.getByRole("contentinfo")).toContainText("Ready for offline use.");
    host.stop();
    await page.reload();
    await app.search.tap();
    await paste(page, PACK);
    await expect(app.title).toHaveText("Level 1 Valkyrie and kitten against jackal × 4");
    expect(deaths(await app.settled())).toBeGreaterThan(50);
    await expect(app.verdict).toBeInViewport({ ratio: 1 });
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(news(page)).toContainText("Ida is now your hero");
    await expect.poll(() => parameters(page).map).toMatch(/^[0-9A-Za-z]{10,80}$/);
    expect(await axeFaults(page)).toEqual([]);

    await copy(page, screen("", room("...........", "...f@......", ".........<."), novice(320, 3)));
    await app.button("Paste your screen").tap();
    await expect(app.title).toHaveText("Level 1 Valkyrie and kitten");
    await expect.poll(() => parameters(page)).toMatchObject({ hp: "3" });
  });
});

test("a hero backs away from a mumak through a door, and gets clear", async ({ app, page }) => {
  const rows = ["     -----------", "     |.........|", "#####-@......q.|", "     |.........|", "     -----------"];
  await app.open("#/?game=3.6.7");
  await paste(page, screen("The mumak trumpets!", rows, status({ hp: 20 })));
  await expect(app.title).toHaveText(/against mumak$/);
  expect(deaths(await app.settled())).toBeGreaterThan(50);
  await app.button("Take control").click();
  await expect(page.getByRole("group", { name: "Your commands" })).toBeFocused();
  const moves = () => parameters(page).commands?.split(",").slice(1) ?? [];
  for (const count of [1, 2]) {
    await page.keyboard.press("h");
    await expect.poll(moves).toHaveLength(count);
  }
  // The door may resist.
  await expect(async () => {
    await page.keyboard.press("c");
    await page.keyboard.press("l");
    await expect(app.outcome).toHaveText(/^You get clear/, { timeout: 2000 });
  }).toPass();
  await expect.poll(() => moves().slice(0, 3)).toEqual(["move w", "move w", "close e"]);
  expect(deaths(await app.settled())).toBe(0);
});

test("a paste is one step of the history, and Undo restores the hero", async ({ app, page }) => {
  await app.open("#/hero?game=3.6.7");
  await paste(page, novice(300, 16));
  await expect(page.getByText("Ida is now your hero")).toBeVisible();
  const [before, entries] = [await storedHeroes(page), await historyLength(page)];
  await paste(page, PACK);
  await expect(app.title).toContainText("jackal × 4");
  await expect(news(page)).toContainText("Updated Ida. HP 16(16) → 9(16)");
  expect(await historyLength(page)).toBe(entries + 1);
  await page.goBack();
  await expect(app.title).toHaveText("My hero");
  await app.button("Undo").click();
  expect(await storedHeroes(page)).toEqual(before);
});

test("a phone shows at once why a map gives no fight", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/monster/newt?game=3.6.7");
  await paste(page, screen("", room("...........", "......d....", ".........<.")));
  await expect(news(page).getByText("does not show you")).toBeInViewport();
});

test("a screen with no hostile monster leaves the page where it is", async ({ app, page }) => {
  await app.open("#/monster/newt?game=3.6.7");
  await paste(page, screen("", room("...........", "....@......", ".........<.")));
  await expect(whose(page)).toContainText("For Ida");
  await expect(news(page)).toContainText("No hostile monster");
  await app.button("See the board").click();
  await expect(app.verdict).toHaveText("No hostile monster is in view.");
  await expect(page.locator(".caption")).toContainText("No foe is on the board.");
  await app.enter("Fight another monster", "newt");
  await expect(app.title).toHaveText(/against newt$/);
  await expect.poll(() => parameters(page)).toHaveProperty("map");
});

test("an inventory gives the open fight new gear, and leaves its map and its monsters", async ({ app, page }) => {
  await app.open("#/?game=3.6.7");
  await paste(page, STRANGER);
  await expect(app.title).toContainText("against");
  const { map, monster } = parameters(page);
  await paste(page, INVENTORY);
  await expect.poll(() => parameters(page).inventory).toContain("wand of sleep");
  await expect.poll(() => parameters(page)).toMatchObject({ map, monster });
});

test("with several @, the player says which is the hero", async ({ app, page }) => {
  await app.open("#/?game=3.6.7");
  await paste(page, screen("", room(".@.........", ".......@...", "........Z<."), status()));
  const question = page.getByRole("dialog", { name: "Which @ is you?" });
  await expect(question.getByRole("button", { name: /^Line/ })).toHaveCount(2);
  expect(await axeFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await app.button("Answer").click();
  await question.getByRole("button", { name: "Line 10, column 17" }).click();
  await expect(app.title).toContainText("against");
  await expect.poll(() => Object.values(parameters(page))).toEqual(expect.arrayContaining(["1:1", "-6:-1"]));
});

test("a question about the ground can be answered after its notice has gone", async ({ app, page }) => {
  await app.open("#/?game=3.6.7");
  await paste(page, screen("", room("......}}...", "...@.Z}}...", ".........<."), status()));
  await expect(app.title).toContainText("against");
  await app.button("Dismiss").click();
  await page.reload();
  await expect.poll(() => parameters(page).map).toContain("W");
  await app.button("Is that water or lava?").click();
  await page.getByRole("dialog").getByRole("button", { name: "Lava" }).click();
  await expect.poll(() => parameters(page).map).toContain("L");
  await expect(app.button("Is that water or lava?")).toHaveCount(0);
});

test("a correction made by keyboard outlasts a reload and the next paste", async ({ app, page }) => {
  await app.open("#/?game=3.6.7");
  await paste(page, STRANGER);
  await app.button("1 guess").press("Enter");
  await expect(sheet(page).getByRole("combobox", { name: "Which one" })).toBeFocused();
  await app.enter("Another monster", "mind flayer");
  await expect(app.title).toHaveText(/against mind flayer$/);
  await expect(app.button("Monsters")).toBeFocused();
  await page.reload();
  await expect(app.title).toHaveText(/against mind flayer$/);
  await paste(page, screen("", room("...........", "...@.h.....", ".........<."), status({ hp: 19, turn: 4121 })));
  await expect.poll(() => parameters(page).hp).toBe("19");
  await expect(app.title).toHaveText(/against mind flayer$/);
});

const GUESSED = "#/arena?game=3.6.7&xl=6&map=7x3f10Yf10&monster=jackal&count=2&monster.at=1:0,-1:0&monster.candidates=jackal:70,winter-wolf:30";

test("a deadly candidate makes the verdict a range, and the advice is for it", async ({ app, page }) => {
  await app.open(GUESSED);
  expect(await app.settled()).toMatch(/^You die in <1% to >?[\d.]+%.*What is the d\?.*If each d is a winter wolf, in/);
  await expect(page.getByRole("status", { name: "Advice" })).toContainText("If each d is a winter wolf: Your chance of death is");
  await expect(page.getByText("None of these fights kills you")).toHaveCount(0);
  await app.button("2 guesses").click();
  expect(await axeFaults(page)).toEqual([]);
  await sheet(page).getByRole("button", { name: /^Winter wolf cyan, 30% likely die/ }).click();
  await expect(app.title).toHaveText(/against winter wolf × 2$/);
  expect(await app.settled()).not.toContain("What is");
});

test("two guesses that kill only together are asked about together", async ({ app, page }) => {
  const eye = "monster=lichen&monster.symbol=e&monster.at=1:0&monster.candidates=lichen:60,floating-eye:40";
  const dog = "monster2=lichen&monster2.symbol=d&monster2.at=0:1&monster2.candidates=lichen:60,jackal:40";
  await app.open(`#/arena?game=3.6.7&xl=8&open_level=0&${eye}&${dog}`);
  expect(await app.settled()).toMatch(/^You die in <1% to .*What are the [de] and the [de]\?/);
  await app.button("2 guesses").click();
  await expect(sheet(page)).toContainText(/At worst you die in \d+%, if .*the e is a floating eye/);
});

test("a tap on the board makes one of a pack a statue, and another brings it back", async ({ app, page }) => {
  await app.open(GUESSED);
  const { width, height } = await board(page).boundingBox();
  /** Sweeps east from the hero, until a tap finds a letter. */
  async function tapLetter() {
    for (let share = 0.6; !(await sheet(page).isVisible()); share += 0.03) {
      await board(page).click({ position: { x: width * share, y: height * 0.55 } });
      await expect(sheet(page).or(app.button("Done"))).toBeVisible();
      if (await app.button("Done").isVisible()) await app.button("Done").press("Enter");
    }
  }
  await tapLetter();
  await app.button("A statue").click();
  await expect(app.title).toHaveText(/against jackal$/);
  await expect.poll(() => parameters(page)).toMatchObject({ statues: "jackal:1:0", "monster.at": "-1:0" });
  await app.button("Draw the map").click();
  await expect(page.getByRole("button", { name: /Statue of a jackal/ })).toBeVisible();
  await app.button("Done").click();
  await app.button("1 guess").click();
  await app.select("Which one").selectOption({ label: "Jackal statue, 1 east" });
  await app.button("A pet").click();
  await expect(app.title).toHaveText("Level 6 Valkyrie and jackal against jackal");
});

test("a map that was cut short is named, and can be left out", async ({ app }) => {
  await app.open("#/arena?game=3.6.7&monster=newt&monster.at=20:0&map=30x3f40Y");
  await expect(app.alert).toContainText(/map: The map cannot be read.*cut short/);
  await app.button("Leave it out").click();
  expect(await app.settled()).toMatch(/^You win/);
});
