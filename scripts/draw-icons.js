// Draws the PNG icons from public/icons/icon.svg. Run `make icons` after changing that.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";

const FOLDER = "public/icons";
/** @type {[name: string, pixels: number, fillsSquare: boolean][]} A system that cuts its own shape gets a full square. */
const ICONS = [
  ["icon-48", 48, false],
  ["icon-192", 192, false],
  ["icon-512", 512, false],
  ["maskable-512", 512, true],
  ["apple-touch", 180, true],
];

const drawing = await readFile(`${FOLDER}/icon.svg`, "utf8");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
for (const [name, pixels, fillsSquare] of ICONS) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${fillsSquare ? drawing.replace(/ rx="\d+"/, "") : drawing}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
