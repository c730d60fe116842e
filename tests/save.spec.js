// Saving a fight as a picture and as an animation.
import { readFile } from "node:fs/promises";
import { expect, test } from "./app.js";

const ANT = "#/arena?game=3.6.7&monster=soldier-ant&seed=4&step=3";
const CROWD = "#/arena?monster=hill-orc&count=12&xl=12";

/** Opens a fight, and keeps every text that is written on a canvas outside the page. */
async function openToSave({ app, page }, link) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.canvas.isConnected) window.written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await app.open(link);
  await app.settled();
}

async function save({ app, page }, button) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), app.button(button).click()]);
  const written = await page.evaluate(() => window.written.splice(0).join(" "));
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()), written };
}

/** Decodes the file with the browser, and counts the colors of its last frame. */
const decode = (page, bytes, type) =>
  page.evaluate(async ([base64, type]) => {
    const decoder = new window.ImageDecoder({ data: Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)), type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const [width, height] = [image.displayWidth, image.displayHeight];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { frames, width, colors: new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)).size };
  }, [bytes.toString("base64"), type]);

test("a picture of the step has the title, the health, the words, the verdict and the version", async ({ app, page }) => {
  await openToSave({ app, page }, ANT);
  const { name, bytes, written } = await save({ app, page }, "Save a picture");
  expect(name).toBe("farlook-fight.png");
  const picture = await decode(page, bytes, "image/png");
  expect(picture.width).toBe(1200);
  expect(picture.colors).toBeGreaterThan(1000);
  for (const text of [await app.title.textContent(), await app.verdict.textContent(), "NetHack 3.6.7", "step 3 of", "Farlook"]) {
    expect(written).toContain(text.replace(/\s+/g, " "));
  }
  expect(written).toMatch(/You \d+\/\d+ HP Soldier ant \d+\/\d+ HP Turn 1: The soldier ant/);
  const [again] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download again" }).click()]);
  expect((await readFile(await again.path())).equals(bytes)).toBe(true);
});

test("an animation of a long fight is cut short, runs to its ending, and can be stopped", async ({ app, page }) => {
  test.slow();
  await openToSave({ app, page }, CROWD);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await app.button("Save an animation").click();
  await expect(page.getByRole("progressbar", { name: "The animation" })).toBeVisible();
  await app.button("Stop the animation").click();
  await expect(page.getByRole("group", { name: "Save this fight" })).toContainText("Stopped.");

  const { name, bytes, written } = await save({ app, page }, "Save an animation");
  expect([name, downloads.length]).toEqual(["farlook-fight.gif", 1]);
  expect(bytes.length).toBeLessThanOrEqual(4_000_000);
  const film = await decode(page, bytes, "image/gif");
  expect(film.width).toBe(600);
  expect(film.colors).toBeGreaterThan(100);
  expect(film.frames).toBeGreaterThan(17);
  expect(film.frames).toBeLessThanOrEqual(161);
  const last = Number(await app.timeline.getAttribute("max"));
  expect(last).toBeGreaterThan(17);
  expect(new Set(written.match(/step \d+ of/g)).size).toBe(17);
  expect(written).toContain(`step ${last} of ${last}`);
  expect(written).toMatch(/You (win|die)/);
});

test("where files can be shared, the picture goes to the share sheet", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files.map((file) => `${file.name} ${file.type}`));
  });
  await openToSave({ app, page }, ANT);
  await save({ app, page }, "Save a picture");
  await app.button("Send it…").click();
  expect(await page.evaluate(() => window.shared)).toEqual(["farlook-fight.png image/png"]);
});
