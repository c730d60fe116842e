// Plays fights off the page's thread. It is handed the compiled module, so that is fetched once.

/** @type {{run: (request: Uint8Array, milliseconds: number) => Uint8Array | undefined, addTables: (game: string, bytes: Uint8Array) => void}} */
let fights;

/** @param {{script: string, compiled: WebAssembly.Module}} files */
async function start({ script, compiled }) {
  const module = await import(script);
  await module.default({ module_or_path: compiled });
  fights = module;
  postMessage({ isReady: true });
}

addEventListener("message", ({ data }) => {
  // A worker that fails to start is never ready, and the page carries on without it.
  if (data.compiled) start(data).catch(() => close());
  else if (data.game) fights.addTables(data.game[0], data.game[1]);
  else postMessage({ reply: fights.run(data.request, data.milliseconds) });
});
