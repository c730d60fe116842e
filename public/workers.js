// The pool of workers that play fights. Any work that no worker can take is done on the page.
import { loadModule } from "./download.js";
import { tables } from "./tables.js";

/**
 * @typedef {import("./download.js").WasmModule} FightModule
 *
 * @typedef {Uint8Array | undefined} Message A request or a reply, as crates/worker encodes it.
 *
 * @typedef {object} Task Work that may take many calls of the module.
 * @property {Uint8Array} request What is left of it.
 * @property {Task[]} queue Where it waits.
 * @property {(reply: Message) => Message} receive Gets undefined if the module cannot be had. Returns what is left.
 * @property {boolean} [isCancelled]
 *
 * @typedef {object} Player A worker, or the page.
 * @property {(task: Task) => void} start
 * @property {(game: [string, Uint8Array]) => void} addTables
 * @property {number} [known] How many variants' tables it has been given.
 * @property {Task} [task] The one under way.
 */

// A change waits for the task under way. On the page, so does every frame.
const TASK_MILLISECONDS = { inWorker: 60, onPage: 8 };
const WORKER_START_MILLISECONDS = 1500;
// Each has its own memory, and a phone's further cores are slow ones.
const MOST_WORKERS = 4;

/** The arena's own odds. They go first, and to the first worker, which keeps the counts so far. @type {Task[]} */
const urgent = [];
/** @type {Task[]} */
const ordinary = [];
/** Those that are ready. @type {Player[]} */
let workers = [];
/** Set once the workers have been waited for long enough. @type {Player | undefined} */
let page;
let hired = 0;

/** @param {Task[]} queue */
function next(queue) {
  while (queue[0]?.isCancelled) queue.shift();
  return queue.shift();
}

function handOut() {
  const players = workers.length > 0 ? workers : page ? [page] : [];
  for (const player of players.filter(({ task }) => !task)) {
    player.task = (player === players[0] && next(urgent)) || next(ordinary);
    if (!player.task) continue;
    [...tables].slice(player.known).forEach(player.addTables);
    player.known = tables.size;
    player.start(player.task);
  }
}

/**
 * @param {Player} player
 * @param {Message} reply
 */
function finish(player, reply) {
  const { task } = player;
  player.task = undefined;
  const rest = task && !task.isCancelled && task.receive(reply);
  // At the front, so that this player takes it again and goes on from where it stopped.
  if (rest) task.queue.unshift(Object.assign(task, { request: rest }));
  handOut();
}

/** @param {FightModule} module */
function letPagePlay({ exports }) {
  /** @type {Player} */
  const player = {
    start: ({ request }) => void setTimeout(() => finish(player, exports.run(request, TASK_MILLISECONDS.onPage))),
    addTables: (game) => exports.addTables(...game),
  };
  page ??= player;
  handOut();
}

/** @param {FightModule} module */
function hire(module) {
  setTimeout(letPagePlay, WORKER_START_MILLISECONDS, module);
  try {
    const address = /** @type {HTMLElement} */ (document.querySelector('meta[name="farlook-worker"]')).dataset.worker;
    const worker = new Worker(address ?? "", { type: "module" });
    /** @type {Player} */
    const player = {
      start: ({ request }) => worker.postMessage({ request, milliseconds: TASK_MILLISECONDS.inWorker }),
      addTables: (game) => worker.postMessage({ game }),
    };
    worker.onmessage = ({ data }) => {
      if (data.isReady) workers.push(player);
      finish(player, data.reply);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      workers = workers.filter((other) => other !== player);
      player.task?.queue.unshift(player.task);
      letPagePlay(module);
    };
    worker.postMessage({ script: module.script, compiled: module.compiled });
  } catch {
    // Some browsers and frames allow no worker.
    letPagePlay(module);
  }
}

/** @returns {Promise<void>} */
const pageBuilt = () =>
  new Promise((resolve) => {
    const check = () => document.querySelector(".loading:not(.downloading)") ?? resolve();
    addEventListener("farlook:shown", check);
    check();
  });

/** As many as leave the page a core. */
export const workerCount = () => Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1 || 1);

/** @param {number} wanted */
async function staff(wanted) {
  try {
    const module = await loadModule("farlook-worker");
    // With few cores, the fights would hold up the page.
    if (hired === 0 && navigator.hardwareConcurrency <= 2) await pageBuilt();
    for (; hired < Math.min(wanted, workerCount()); hired += 1) hire(module);
    handOut();
  } catch {
    [...urgent.splice(0), ...ordinary.splice(0)].forEach((task) => task.isCancelled || task.receive(undefined));
  }
}

/**
 * @param {Uint8Array} request
 * @param {boolean} isUrgent
 * @param {Task["receive"]} receive
 * @returns {() => void} Cancels it.
 */
export function requestWork(request, isUrgent, receive) {
  /** @type {Task} */
  const task = { request, queue: isUrgent ? urgent : ordinary, receive };
  task.queue.push(task);
  staff(isUrgent ? 1 : MOST_WORKERS);
  return () => (task.isCancelled = true);
}
