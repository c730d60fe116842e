import { expect, test } from "./app.js";

async function type(box, text) {
  await box.clear();
  await box.pressSequentially(text);
}

test("a number is read as meant, typed or pasted", async ({ app, page }) => {
  await app.open("#/experience/newt?game=3.6.7");
  const box = app.box("My XP now");
  for (const text of ["80.000", "80,000", "80 000", "+80000"]) {
    for (const enter of [type, (box, text) => box.fill(text)]) {
      await box.fill("1");
      await enter(box, text);
      await expect(box).toHaveValue(text);
      await box.blur();
      await expect(box).toHaveValue("80000");
      await expect(page).toHaveURL(/xp=80000$/);
      await expect(app.alert).toHaveCount(0);
    }
  }
});

test("a fraction is refused in words, and never reaches the link", async ({ app, page }) => {
  await app.open("#/experience/newt?game=3.6.7");
  const box = app.box("Exact number of kills");
  await type(box, "1.5");
  await expect(box).toHaveValue("1.5");
  await box.blur();
  await expect(app.alert).toContainText(/must be a whole number .* not "1.5"/);
  await expect(box).toHaveValue("1");
  await expect(page).toHaveURL(/kills=1$/);
  await box.press("ArrowUp");
  await expect(box).toHaveValue("2");
  await expect(app.alert).toHaveCount(0);
});

test("a minus of any kind is a minus", async ({ app, page }) => {
  await app.open("#/custom/newt?game=3.6.7");
  for (const [text, ac] of [["-3", -3], ["−4", -4], ["–5", -5]]) {
    await type(app.box("Armor class (AC)"), text[0]);
    await expect(app.alert).toHaveCount(0);
    await page.keyboard.type(text.slice(1));
    await expect(page).toHaveURL(new RegExp(`ac=${ac}$`));
  }
});

test("the boxes for dice, countdowns and turns read the same way", async ({ app, page }) => {
  await app.open("#/custom/newt?game=3.6.7");
  await type(app.box("Sides"), "2.5");
  await expect(app.alert).toContainText('not "2.5"');
  await app.open("#/arena?game=3.6.7&prayer_timeout=0&xl=9");
  await app.unfold("Dying and hunger");
  await type(app.box("Turning to stone"), "3,5");
  await expect(app.alert).toContainText('not "3,5"');
  await expect(page).toHaveURL(/countdowns=stoning:3(&|$)/);
  await app.unfold("Prayer");
  await type(app.box("Turn now"), "12.345");
  await page.keyboard.press("Tab");
  await expect(page).toHaveURL(/turn=12345/);
});
