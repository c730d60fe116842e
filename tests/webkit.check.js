// Every iPhone uses this engine. Over WebDriver, because Playwright drives only its own build of WebKit.
import { spawn } from "node:child_process";
import { Builder, By, Key, until } from "selenium-webdriver";
import { expect, test as base } from "./app.js";
import { listen } from "./host.js";

const PATIENCE = 60_000;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  webkit: async ({}, use) => {
    const { port, stop } = await listen();
    stop();
    const address = `http://127.0.0.1:${port}`;
    // WebKitGTK has no headless mode. The group is killed whole, with its display.
    const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    try {
      await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false)).toBe(true);
      const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
      await use(parts(driver));
      await driver.quit();
    } finally {
      process.kill(-server.pid);
    }
  },
});

function parts(driver) {
  const run = (script, ...values) => driver.executeScript(script, ...values);
  return {
    driver,
    run,
    find: (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE),
    shows: (selector) => expect.poll(() => run((it) => document.querySelector(it)?.textContent ?? "", selector), { timeout: PATIENCE }),
  };
}

function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
}

test("in WebKit: the search and the slider, and with the server stopped, a fight, its odds and a paste", async ({ host, webkit }) => {
  test.setTimeout(240_000);
  const { driver, run, find, shows } = webkit;
  await driver.get(`${host.url}#/monsters?game=3.6.7`);
  await run(noteFaults);
  await find("input.search").sendKeys("cocatrice");
  await shows(".bestiary tbody a").toContain("cockatrice");

  await run(() => (location.hash = "#/experience?game=3.6.7&kills=20"));
  await find("#slider-kills").sendKeys(Key.ARROW_RIGHT);
  await shows("output").toBe("91");
  await shows("#offline-state").toBe("Ready for offline use.");
  expect(await run(() => window.faults)).toEqual([]);

  host.stop();
  await driver.navigate().refresh();
  await run(noteFaults);
  await run(() => (location.hash = "#/arena?game=3.6.7"));
  await shows("[aria-label=Verdict][aria-busy=false]").toMatch(/^You win \d+%/);
  const picture = () => run(() => document.querySelector("canvas").toDataURL());
  const before = await picture();
  await find(".transport .primary").click();
  await find("[aria-controls=log-pane]").click();
  await shows(".log li").toMatch(/^T1You/);
  await expect.poll(picture).not.toBe(before);

  await run(() => (location.hash = "#/hero"));
  await find("textarea");
  await run((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  }, "Ida the Stripling  St:17 Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\nDlvl:1 $:0 HP:9(16) Pw:2(2) AC:6 Xp:1/0");
  await shows("main").toContain("Ida");
  expect(await run(() => window.faults)).toEqual([]);
});
