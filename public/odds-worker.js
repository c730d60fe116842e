// Runs batches of fights off the page's thread. It is handed the arena's compiled module, so that is fetched once.

/** @type {{runBatch: (link: string, seed: number, milliseconds: number) => string | undefined}} */
let arena;

/** @param {{script: string, compiled: WebAssembly.Module}} files */
async function start({ script, compiled }) {
  const module = await import(script);
  await module.default({ module_or_path: compiled });
  arena = module;
  postMessage({ isReady: true });
}

addEventListener("message", ({ data }) => {
  // A worker that fails to start is never ready, and the page carries on without it.
  if (data.compiled) start(data).catch(() => close());
  else postMessage({ number: data.number, report: arena.runBatch(data.link, data.seed, data.milliseconds) });
});
