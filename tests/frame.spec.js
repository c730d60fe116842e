// Share's plain frame, on a site that runs no script of Farlook's.
import { expect, parts } from "./app.js";
import { test } from "./site.js";

const GEAR = "weapon=blessed+%2B6+Excalibur&worn=%2B4+gray+dragon+scale+mail,%2B3+cloak+of+protection,%2B3+gauntlets+of+power,%2B3+speed+boots,amulet+of+reflection&intrinsics=fire_resistance,cold_resistance,poison_resistance";

// Of each kind, a usual card and the tallest ones.
const CARDS = {
  monster: ["/soldier-ant", "/chromatic-dragon", "/juiblex", "/werejackal", "/annam?game=evilhack", "/demogorgon?depth=40&xl=20&kills=3"],
  experience: ["", "/werejackal?game=3.4.3", "/wizard-of-yendor?game=3.4.3", "/master-mind-flayer?level=20&xp=5", "/newt?events=tripe,kill:newt:1:2"],
  arena: ["?monster=soldier-ant", "?monster=shopkeeper", `?monster=mumak&${GEAR}`],
};

for (const [kind, links] of Object.entries(CARDS)) {
  test(`the ${kind} card fits its frame in a column of 300 to 700 pixels`, async ({ page, publish }) => {
    test.slow();
    for (const link of links) {
      await parts(page).open(`#/${kind}${link}`);
      await parts(page).button("Share").click();
      await publish(`<div id="column">${await page.getByRole("textbox", { name: "HTML for a frame" }).inputValue()}</div>`);
      const card = page.frameLocator("iframe");
      await expect(card.getByRole("link", { name: "Open in Farlook" })).toBeVisible();
      await expect(parts(card).title).toBeVisible();
      await expect(card.locator(".loading")).toHaveCount(0);
      if (kind === "arena") await parts(card).settled();
      for (const width of [300, 607, 608, 700]) {
        await page.locator("#column").evaluate((column, width) => (column.style.width = `${width}px`), width);
        const measure = () => card.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight - innerHeight]);
        await expect.configure({ soft: true }).poll(measure, { message: `${link} at ${width}`, timeout: 5000 }).toEqual([width, 0]);
      }
    }
  });
}
