// A real MediaWiki with SQLite, on loopback. It keeps all that it writes in one folder.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./app.js";
import { listen } from "./host.js";

const CODE = process.env.MEDIAWIKI;

export async function startWiki(folder) {
  const { port, stop } = await listen();
  stop();
  const [url, settings] = [`http://localhost:${port}`, join(folder, "LocalSettings.php")];
  const env = { ...process.env, MW_CONFIG_FILE: settings };
  const run = (script, words, input) => execFileSync("php", [join(CODE, "maintenance", script), ...words], { env, input });
  await mkdir(folder, { recursive: true });
  const options = { dbtype: "sqlite", dbpath: folder, confpath: folder, server: url, scriptpath: "", pass: randomUUID(), skins: "Vector", extensions: "Gadgets,ParserFunctions" };
  run("install.php", [...Object.entries(options).map(([name, value]) => `--${name}=${value}`), "Test wiki", "Admin"]);
  await appendFile(settings, `\n$wgCacheDirectory = '${folder}/cache';\n$wgPingback = false;\n$wgJobRunRate = 0;\n`);
  const server = spawn("php", ["-S", `127.0.0.1:${port}`, "-t", CODE], { env, stdio: "ignore" });
  await expect.poll(() => fetch(`http://127.0.0.1:${port}/api.php`).then(({ ok }) => ok, () => false), { timeout: 60_000 }).toBe(true);
  return {
    save: (title, text) => run("edit.php", ["--user=Admin", title], text),
    address: (title) => `${url}/index.php?title=${encodeURIComponent(title)}`,
    stop: () => server.kill(),
  };
}
