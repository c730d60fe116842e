// The time from a key or a move of the pointer until the page has painted its result.
import { openPhone, quantile } from "./phone.js";

const RUNS = 5;
const PAUSE_BETWEEN_KEYS = 150;
const PAUSE_BETWEEN_COMMANDS = 600;
const SEARCHES = ["soldier ant", "dragon", "cocatrice", "e", "purple h", "xyzzy"];
const MOVES = 20;

/**
 * Notes the times from the user's act, however long that was queued, to the end of the next frame, and to the end of
 * the frame with a long table's first rows. `result` is the event that the page answers.
 */
const startTiming = (page, result = "input") =>
  page.evaluate((result) => {
    let actedAt;
    [window.times, window.rowTimes] = [[], []];
    const afterFrame = (times, start) => requestAnimationFrame(() => scheduler.postTask(() => times.push(performance.now() - start), { priority: "user-blocking" }));
    for (const act of ["keydown", "pointermove"]) addEventListener(act, ({ timeStamp }) => (actedAt = timeStamp), true);
    addEventListener(result, () => afterFrame(window.times, actedAt), true);
    const noteRows = ([{ target }]) => target.hasAttribute("data-filling") && afterFrame(window.rowTimes, actedAt);
    new MutationObserver(noteRows).observe(document.body, { subtree: true, attributeFilter: ["data-filling"] });
  }, result);

async function type(page, box) {
  await box.focus();
  await startTiming(page);
  for (const text of SEARCHES) {
    // Each search starts from the whole list, and ends at it.
    await page.waitForTimeout(500);
    await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    for (const key of [...text, ...[...text].map(() => "Backspace")]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(PAUSE_BETWEEN_KEYS);
    }
  }
  return 2 * SEARCHES.join("").length;
}

async function drag(page, slider) {
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const moveTo = (move) => page.mouse.move(x + 8 + (move * (width - 16)) / MOVES, y + height / 2);
  await moveTo(0);
  await page.mouse.down();
  await page.waitForTimeout(500);
  await startTiming(page);
  for (let move = 1; move <= MOVES; move += 1) {
    await moveTo(move);
    await page.waitForTimeout(PAUSE_BETWEEN_KEYS);
  }
  return MOVES;
}

async function play(page, commands) {
  await commands.focus();
  await startTiming(page, "keydown");
  for (let move = 1; move <= MOVES; move += 1) {
    await page.keyboard.press("ArrowRight");
    await page.waitForTimeout(PAUSE_BETWEEN_COMMANDS);
  }
  return MOVES;
}

const TRIALS = [
  ["Keystroke in the bestiary", "#/monsters", type, "[type=search]", 50],
  ["Keystroke in a monster's page", "#/monster", type, "[type=search]", 50],
  ["Move of the kill-count slider", "#/experience", drag, "#slider-kills", 50],
  ["Move of the depth slider", "#/difficulty", drag, "#slider-depth", 50],
  ["A command in the arena", "#/arena?monster=ogre&monster.hp=400&xl=12&hp=400&control=1", play, "[aria-label='Your commands']", 50],
];

export async function* input(host) {
  for (const [what, link, act, control, most] of TRIALS) {
    const [runs, rowTimes] = [[], []];
    while (runs.length < RUNS) {
      const { browser, page, app, slowDown } = await openPhone(host);
      await app.open(link);
      await page.waitForTimeout(2000);
      await slowDown();
      const acts = await act(page, page.locator(control).first());
      runs.push(await page.evaluate(() => window.times));
      rowTimes.push(...(await page.evaluate(() => window.rowTimes)));
      await browser.close();
      if (runs.at(-1).length !== acts) throw new Error(`${what}: ${runs.at(-1).length} of ${acts} were timed.`);
    }
    const times = runs[0].map((_, index) => quantile(runs.map((run) => run[index]), 0.5));
    if (process.env.VERBOSE) console.log(times.map(Math.round).join(" "));
    yield { what: `${what}, median of ${times.length}`, value: quantile(times, 0.5), unit: "ms" };
    yield { what: `${what}, slowest`, value: Math.max(...times), unit: "ms", most };
    if (rowTimes.length > 0) yield { what: `${what}, to the table's first rows, median`, value: quantile(rowTimes, 0.5), unit: "ms" };
  }
}
