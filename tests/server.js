// Serves dist/ from a sub-folder, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

createServer(async (request, response) => {
  const [, name] = request.url.match(/^\/farlook\/([\w.-]*)(\?|$)/) ?? [];
  const file = name === "" ? "index.html" : name;
  try {
    const body = await readFile(new URL(`../dist/${file}`, import.meta.url));
    response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}).listen(Number(process.argv[2]), "127.0.0.1");
