// A real MediaWiki with SQLite, on loopback. It keeps all that it writes in one folder.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./app.js";
import { listen } from "./host.js";

const { MEDIAWIKI: CODE, LUA = "/usr/bin/lua5.1" } = process.env;

export async function startWiki(folder) {
  const { port, stop } = await listen();
  stop();
  const [url, settings] = [`http://localhost:${port}`, join(folder, "LocalSettings.php")];
  const env = { ...process.env, MW_CONFIG_FILE: settings };
  const run = (script, words, input) => execFileSync("php", [join(CODE, "maintenance", script), ...words], { env, input });
  await mkdir(folder, { recursive: true });
  const pass = randomUUID();
  const options = { dbtype: "sqlite", dbpath: folder, confpath: folder, server: url, scriptpath: "", pass, skins: "Vector", extensions: "Gadgets,ParserFunctions,Scribunto" };
  run("install.php", [...Object.entries(options).map(([name, value]) => `--${name}=${value}`), "Test wiki", "Admin"]);
  await appendFile(settings, `
$wgCacheDirectory = '${folder}/cache';
$wgPingback = false;
$wgJobRunRate = 0;
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '${LUA}';
$wgEnableUploads = true;
$wgUploadDirectory = '${folder}/images';
$wgFileExtensions[] = 'svg';
$wgSVGConverter = false;
`);
  const server = spawn("php", ["-S", `127.0.0.1:${port}`, "-t", CODE], { env, stdio: "ignore" });
  await expect.poll(() => fetch(`http://127.0.0.1:${port}/api.php`).then(({ ok }) => ok, () => false), { timeout: 60_000 }).toBe(true);
  return {
    save: (title, text) => run("edit.php", ["--user=Admin", title], text),
    address: (title) => `${url}/index.php?title=${encodeURIComponent(title)}`,
    /** Logs in as the admin, and gives the answer of the wiki's own upload, with all its checks. */
    async upload(request, name, buffer) {
      const post = async (multipart) => (await request.post(`${url}/api.php?format=json`, { multipart })).json();
      const token = async (type) => (await post({ action: "query", meta: "tokens", type })).query.tokens[`${type}token`];
      await post({ action: "clientlogin", username: "Admin", password: pass, loginreturnurl: url, logintoken: await token("login") });
      return post({ action: "upload", filename: name, file: { name, mimeType: "image/svg+xml", buffer }, token: await token("csrf") });
    },
    stop: () => server.kill(),
  };
}
