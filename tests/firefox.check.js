// Over WebDriver BiDi, because Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";
import { expect, test } from "./app.js";
import { listen } from "./host.js";

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");
const shows = (page, selector) => expect.poll(() => textOf(page, selector), { timeout: 60_000 });

test("in Firefox: the search, the slider, a card in another site, and odds with the server stopped", async ({ host }) => {
  test.setTimeout(240_000);
  const site = await listen((_, response) => {
    const link = `<div class="farlook"><a href="${host.url}#/experience/Black_pudding?game=3.6.7&kills=21">A link</a></div>`;
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${link}<script src="${host.url}embed.js"></script>`);
  });
  // With no name look-ups, Firefox's own services stay off the network.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox: { "network.dns.disabled": true } });
  try {
    const [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`${host.url}#/monsters?game=3.6.7`);
    await (await page.waitForSelector("input.search")).type("cocatrice");
    await shows(page, ".bestiary tbody a").toContain("cockatrice");

    await page.evaluate(() => (location.hash = "#/experience?game=3.6.7&kills=20"));
    await (await page.waitForSelector("#slider-kills")).press("ArrowRight");
    await shows(page, "output").toBe("91");
    await shows(page, "#offline-state").toBe("Ready for offline use.");

    await page.goto(`http://127.0.0.1:${site.port}/`);
    await page.waitForSelector("a", { hidden: true });
    await shows(page.frames().at(-1), "output").toBe("91");

    host.stop();
    await page.goto(`${host.url}#/arena?game=3.6.7`);
    await shows(page, ".odds-verdict[aria-busy=false]").toMatch(/^You win \d+%/);
    const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    const before = await picture();
    await page.click(".transport .primary");
    await page.click("[aria-controls=log-pane]");
    await shows(page, ".log li").toMatch(/^T1You/);
    await expect.poll(picture).not.toBe(before);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
});
