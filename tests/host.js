// A plain static host on loopback: no fallback page, and no header but the type and the date of a file. A folder
// answers with its index.html.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export async function listen(answer, port = 0) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, stop };
}

/**
 * `host.folder` can be changed, and `host.intercept` can answer in a file's place by returning true.
 * `host.sent` lists each file whose body went out.
 */
export async function startHost({ folder = DIST, path = "/farlook/", port = 0, compresses = false } = {}) {
  const host = { folder, sent: [], intercept: () => false };
  const compressed = new Map();
  const server = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html");
    if (host.intercept(name, response, pathname)) return;
    try {
      if (!pathname.startsWith(path)) throw new Error("outside the folder");
      const file = join(host.folder, name);
      const found = await stat(file);
      if (found.isDirectory()) return void response.writeHead(301, { location: `${pathname}/` }).end();
      const headers = { "content-type": TYPES[extname(name)] ?? "text/plain", "last-modified": found.mtime.toUTCString() };
      if (request.headers["if-modified-since"] === headers["last-modified"]) return void response.writeHead(304).end();
      let body = await readFile(file);
      if (compresses && !name.endsWith(".png")) {
        body = compressed.get(file) ?? gzipSync(body, { level: 9 });
        compressed.set(file, body);
        headers["content-encoding"] = "gzip";
      }
      host.sent.push({ name, bytes: body.length });
      response.writeHead(200, headers).end(body);
    } catch {
      response.writeHead(404).end();
    }
  }, port);
  return Object.assign(host, server, { url: `http://127.0.0.1:${server.port}${path}` });
}
