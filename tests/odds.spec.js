import { execFileSync } from "node:child_process";
import { expect, test } from "./app.js";
import { PROGRAM } from "./command.js";
import { countedFights, watchWorkers } from "./messages.js";

const ANT = "#/arena?game=3.6.7&monster=soldier-ant";
/** Slow enough to be still running when the next change is made. */
const SIEGE = "#/arena?game=3.6.7&monster=jackal&count=50&monster.hp=2000&xl=30&hp=30000";
const winRate = (verdict) => Number(verdict.match(/You win ([\d.]+)%/)?.[1] ?? 0);

/** What the native command makes of the page's scenario. */
async function farlook(page, command, ...flags) {
  const input = decodeURIComponent((await page.getByRole("link", { name: "Save as a file" }).getAttribute("href")).replace(/^[^,]*,/, ""));
  return JSON.parse(execFileSync(PROGRAM, [command, "-", "--json", ...flags], { input }));
}

test("the verdict appears unasked, with its confidence, and copies on a click", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(ANT);
  const verdict = await app.settled();
  await expect(page.getByText(/^Chance of death: [\d.]+% to [\d.]+% \(95% confidence, 10,000 fights\)/)).toBeVisible();
  await app.verdict.click();
  await expect(app.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(verdict);
});

test("wounds and company, set beside the verdict, each make it worse", async ({ app, page }) => {
  await app.open(`${ANT}&xl=8`);
  const fresh = winRate(await app.settled());
  await app.box("Your hit points").fill("25");
  expect(await app.settled()).toContain("of 25 HP");
  const wounded = winRate(await app.settled());
  await expect(page.getByText("Usually comes in groups")).toBeVisible();
  await app.button("Fight 4").click();
  await expect(app.box("Number of monsters")).toHaveValue("4");
  expect(wounded).toBeLessThan(fresh);
  expect(winRate(await app.settled())).toBeLessThan(wounded);
});

test("a win while turning to stone is not called a win", async ({ app }) => {
  await app.open("#/arena?game=3.6.7&monster=cockatrice&xl=8");
  expect(await app.settled()).toMatch(/You die in [\d.]+%, (mostly )?of stoning\. That counts [\d.]+% that end with you still dying/);
});

test("a typical win is a win", async ({ app }) => {
  await app.open(`${ANT}&xl=4&speed=fastest`);
  await app.settled();
  await app.button("Watch a typical win").click();
  await expect(app.outcome).toHaveText(/^You win/);
});

test("every chart equals its table, and the tables agree with the verdict", async ({ app, page }) => {
  await app.open(ANT);
  const verdict = await app.settled();
  await expect(app.card("One exchange")).toContainText(/One turn can cost \d+ HP.*deadly poison/);
  const figures = await page.getByRole("figure").all();
  expect(figures).toHaveLength(4);
  for (const figure of figures) {
    await figure.getByText("Table", { exact: true }).click();
    await expect(figure.getByRole("table")).toBeVisible();
    const { top, heights, cells } = await figure.evaluate((it) => ({
      top: it.querySelector(".legend span").textContent,
      heights: [...it.querySelectorAll("rect")].map((bar) => bar.height.baseVal.value / it.querySelector("svg").viewBox.baseVal.height),
      cells: [...it.querySelectorAll("td")].map((cell) => cell.textContent),
    }));
    const percent = (text) => (text === ">99%" ? 99.75 : Number(text.match(/[\d.]+/)[0]));
    expect(heights).toHaveLength(cells.length);
    // The scale and the cell are each rounded to a whole percent at worst.
    heights.forEach((height, bar) => expect(Math.abs(height * percent(top) - percent(cells[bar]))).toBeLessThanOrEqual(1));
  }
  const [dead, won] = await page.getByRole("table", { name: "Dead or done" }).getByRole("row").last().getByRole("cell").allTextContents();
  expect(verdict).toContain(`You win ${won} `);
  expect(verdict).toContain(`You die in ${dead},`);
  const causes = await page.getByRole("table", { name: "Causes of death" }).locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => [row.querySelector(".cause-bar").style.width, row.cells[1].textContent, row.cells[2].textContent].map(parseFloat)),
  );
  expect(causes).toHaveLength(2);
  causes.forEach(([bar, , ofDeaths]) => expect(Math.abs(bar - ofDeaths)).toBeLessThanOrEqual(1));
  expect(Math.abs(causes[0][1] + causes[1][1] - parseFloat(dead))).toBeLessThanOrEqual(1);
});

for (const game of ["3.4.3", "3.6.7", "5.0.0"]) {
  test(`WebAssembly and native code play the same fights for a seed in ${game}`, async ({ app, page }) => {
    await page.addInitScript(watchWorkers);
    await app.open(`#/arena?game=${game}&xl=9&monster=soldier-ant&monster2=soldier&monster2.at=4:-3&seed=4000000000`);
    const { events } = await farlook(page, "fight", "--seed", "4000000000");
    await app.timeline.press("End");
    for (let shown = 120; shown < events.length; shown += 120) await app.button("Earlier lines").click();
    await expect(app.log.locator(".turn + span")).toHaveText(events.map(({ text }) => text));

    const { result } = await farlook(page, "odds", "--trials", "10000", "--seed", "4000000000");
    expect(Math.abs(winRate(await app.settled()) - (result.win - result.win_doomed) / 100)).toBeLessThanOrEqual(0.5);
    // The page rounds its figures, so the counts behind them are asked for, once it has no more to ask itself.
    await expect(app.card("One exchange")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
    const fights = await countedFights(page);
    const sum = (histogram, weigh) => histogram.reduce((total, [value, count]) => total + weigh(value) * count, 0);
    expect(sum(fights.turnsOfLosses, () => 1)).toBe(result.loss);
    expect(sum(fights.xp, Number)).toBe(Math.round(result.xp.mean * 10_000));
    expect(sum(fights.attacks, Number)).toBe(Math.round(result.attacks.mean * 10_000));
  });
}

test("a long run goes on in the worker, and its figures never appear for the next scenario", async ({ app, page }) => {
  await page.addInitScript(watchWorkers);
  await app.open(SIEGE);
  await expect.poll(() => page.evaluate(() => window.workers.requests.length)).toBeGreaterThan(2);
  await expect(app.verdict).toContainText("stand-off");
  await expect(page.getByRole("progressbar", { name: "Fights played" })).toBeVisible();
  await page.evaluate(() => {
    const [title, verdict] = ["h1", "output[aria-label=Verdict]"].map((part) => document.querySelector(part));
    window.shown = [];
    new MutationObserver(() => title.textContent.includes("newt") && window.shown.push(verdict.textContent)).observe(document.body, { subtree: true, characterData: true, childList: true });
    location.hash = "#/arena?game=3.6.7&monster=newt&xl=30";
  });
  await expect(app.title).toContainText("newt");
  expect(await app.settled()).toMatch(/^You win 100%/);
  const shown = await page.evaluate(() => window.shown);
  expect(shown.length).toBeGreaterThan(1);
  expect(shown.filter((text) => !/^(You win 100%|Working out)/.test(text))).toEqual([]);
});

const FAILURES = {
  "is not allowed": (page) => page.addInitScript(() => delete window.Worker),
  "cannot be downloaded": (page) => page.route("**/odds-worker-*.js", (route) => route.abort()),
  "never starts": (page) => page.route("**/odds-worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" })),
  "fails on its first batch": (page) =>
    page.route("**/odds-worker-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: 'onmessage = ({ data }) => data.compiled ? postMessage({ isReady: true }) : JSON.parse("broken")' }),
    ),
};

for (const [failure, arrange] of Object.entries(FAILURES)) {
  test(`the page works out the same odds when the worker ${failure}`, async ({ app, page }) => {
    await app.open(`${ANT}&count=2`);
    const verdict = await app.settled();
    await arrange(page);
    await page.reload();
    expect(await app.settled()).toBe(verdict);
    await expect(app.card("One exchange")).toContainText("One turn can cost");
  });
}

test("the page works out the same odds while the workers' module is on its way", async ({ app, page }) => {
  await app.open(ANT);
  const verdict = await app.settled();
  const held = [];
  await page.route("**/farlook-worker-*.wasm", (route) => held.push(route));
  await page.reload();
  expect(await app.settled()).toBe(verdict);
  await expect(app.card("One exchange")).toContainText("One turn can cost");
  await held[0].continue();
  await expect(page.locator(".rescue")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  await expect(app.verdict).toHaveText(verdict);
});
