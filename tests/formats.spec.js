// Text as it really comes, through the browser's own file reader.
import { expect, test } from "./app.js";

const CAPTURE = "\u001b[23;1HRenée the Skirmisher St:18 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful^[[24;1HDlvl:4 $:0 HP:31(40) Pw:3(9) AC:2 Xp:5^[[24;15H12";

const open = (page, buffer) => page.getByLabel("Open a file").setInputFiles({ name: "hero.txt", mimeType: "text/plain", buffer });
const pastes = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("farlook.hero.")).flatMap((key) => JSON.parse(localStorage[key]).pastes.map(({ text }) => text)));

test("an export keeps a raw capture as it was pasted", async ({ app, page }) => {
  const hero = { format: 1, name: "Renée", link: "#/arena?game=3.6.7&role=valkyrie&xl=5", pastes: [{ text: CAPTURE, game: "3.6.7", answers: {} }] };
  await app.open("#/hero");
  await open(page, Buffer.from(JSON.stringify({ format: 1, heroes: [hero] })));
  await expect(page.getByText("Added Renée.")).toBeVisible();
  expect(await pastes(page)).toEqual([CAPTURE]);
});

test("a screen that was saved as Windows-1252 says so", async ({ app, page }) => {
  await app.open("#/hero");
  await open(page, Buffer.from(CAPTURE, "latin1"));
  await expect(page.getByText("not UTF-8").first()).toBeVisible();
});
