// Using the Share dialog.
import { expect, parts } from "./app.js";

/** Opens the page, and gives what Share offers there for a wiki under that name. */
export async function shared(page, link, choice) {
  const app = parts(page);
  await app.open(link);
  await app.button("Share").click();
  await app.button(choice).click();
  const box = page.getByRole("textbox", { name: choice === "Lua bestiary" ? "Lua module" : "Wikitext" });
  await expect(box).not.toHaveValue("", { timeout: 60_000 });
  const text = await box.inputValue();
  await app.button("Close").click();
  return text;
}
