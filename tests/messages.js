// Reading what a page and its workers say to each other: the `Request` and `Reply` of crates/sim, in postcard's encoding.

/** The first byte of a request, and of its reply. */
export const REPORT = 0;

/** An init script. It notes each worker's address, what it is started with, and each request and reply with its time. */
export function watchWorkers() {
  const seen = (window.workers = { requests: [], replies: [] });
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      seen.address = address;
      this.addEventListener("message", ({ data }) => data.reply && seen.replies.push({ kind: data.reply[0], at: performance.now() }));
    }

    postMessage(message) {
      if (message.request) seen.requests.push({ kind: message.request[0], bytes: message.request, at: performance.now() });
      else if (message.compiled) seen.start = message;
      super.postMessage(message);
    }
  };
}

/** Postcard writes a number with seven bits to a byte, lowest first. A signed one is doubled. */
export function numbers(bytes) {
  const ends = [...bytes.keys()].filter((at) => bytes[at] < 128);
  return ends.map((end, index) => bytes.slice((ends[index - 1] ?? -1) + 1, end + 1).reduceRight((sum, byte) => 128 * sum + (byte % 128), 0));
}

/** The bytes of the first request for a report that a watched page has sent. */
export async function reportRequest(page) {
  const found = await page.waitForFunction((kind) => window.workers.requests.find((it) => it.kind === kind)?.bytes, REPORT);
  return found.evaluate((bytes) => [...bytes]);
}

/** Has a new worker answer that request in full. Gives three histograms of `FightOdds`, each as its values with their counts. */
export async function countedFights(page) {
  const ask = (request) =>
    new Promise((done) => {
      const worker = new Worker(window.workers.address, { type: "module" });
      worker.onmessage = ({ data }) => (data.isReady ? worker.postMessage({ request: Uint8Array.from(request), milliseconds: Infinity }) : done([...data.reply]));
      worker.postMessage(window.workers.start);
    });
  const [, ...fields] = numbers(await page.evaluate(ask, await reportRequest(page)));
  const nextMap = () => Array.from({ length: fields.shift() }, () => [fields.shift() / 2, fields.shift()]);
  // The struct begins with three histograms, and then has three maps for each ending. The third ending is the losses.
  const maps = Array.from({ length: 10 }, nextMap);
  return { xp: maps[0], attacks: maps[1], turnsOfLosses: maps[9] };
}
