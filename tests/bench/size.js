// The bytes that the host sends.
import { expect } from "@playwright/test";
import { openPhone } from "./phone.js";

export async function* size(host) {
  const kilobytes = () => host.sent.splice(0).reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  kilobytes();
  const { browser, app } = await openPhone(host);
  await app.open("#/experience/black-pudding?game=3.6.7");
  await app.killCount.fill("21");
  await expect(app.experience).toHaveText("91");
  yield { what: "Download to a working slider", value: kilobytes(), unit: "KB", most: 400 };
  await app.open("#/arena");
  await app.settled();
  yield { what: "The arena and its worker, on top of that", value: kilobytes(), unit: "KB" };
  await browser.close();
}
