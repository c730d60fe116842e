// The pool of workers that play fights. Any work that no worker can take is done on the page.
(() => {
  "use strict";

  /**
   * @typedef {{exports: Record<string, Function>, script: string, compiled: WebAssembly.Module}} FightModule
   *
   * @typedef {object} Task One call of the module.
   * @property {string} name
   * @property {(string | number)[]} inputs The time allowed comes after these.
   * @property {(answer: string | undefined) => void} done Gets undefined if the module cannot be had.
   * @property {boolean} [isCancelled]
   *
   * @typedef {object} Player A worker, or the page.
   * @property {(task: Task) => void} start
   * @property {Task} [task] The one under way.
   */

  // A change waits for the task under way. On the page, so does every frame.
  const TASK_MILLISECONDS = { inWorker: 60, onPage: 8 };
  const WORKER_START_MILLISECONDS = 1500;
  // Each has its own memory, and a phone's further cores are slow ones.
  const MOST_WORKERS = 4;

  const host = /** @type {Window & {farlookLoad?: (name: string) => Promise<FightModule>}} */ (window);
  /** The arena's own odds. They go first, and to the first worker, which keeps the counts so far. @type {Task[]} */
  const batches = [];
  /** @type {Task[]} */
  let jobs = [];
  /** Those that are ready. @type {Player[]} */
  let workers = [];
  /** Set once the workers have been waited for long enough. @type {Player | undefined} */
  let page;
  let hired = 0;

  function handOut() {
    const players = workers.length > 0 ? workers : page ? [page] : [];
    jobs = jobs.filter((job) => !job.isCancelled);
    for (const player of players.filter(({ task }) => !task)) {
      player.task = (player === players[0] && batches.shift()) || jobs.shift();
      if (player.task) player.start(player.task);
    }
  }

  /**
   * @param {Player} player
   * @param {string | undefined} answer
   */
  function finish(player, answer) {
    const { task } = player;
    player.task = undefined;
    if (!task?.isCancelled) task?.done(answer);
    handOut();
  }

  /** @param {FightModule} module */
  function letPagePlay({ exports }) {
    /** @type {Player} */
    const player = { start: ({ name, inputs }) => void setTimeout(() => finish(player, exports[name](...inputs, TASK_MILLISECONDS.onPage))) };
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
      const player = { start: ({ name, inputs }) => worker.postMessage({ name, inputs: [...inputs, TASK_MILLISECONDS.inWorker] }) };
      worker.onmessage = ({ data }) => {
        if (data.isReady) workers.push(player);
        finish(player, data.answer);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        workers = workers.filter((other) => other !== player);
        if (player.task) (player.task.name === "runBatch" ? batches : jobs).unshift(player.task);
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
      const check = () => document.querySelector(".loading") ?? resolve();
      addEventListener("farlook:shown", check);
      check();
    });

  /** @param {number} wanted Workers, as far as that leaves the page a core. */
  async function staff(wanted) {
    try {
      const module = /** @type {FightModule} */ (await host.farlookLoad?.("farlook-worker"));
      // With few cores, the fights would hold up the page.
      if (hired === 0 && navigator.hardwareConcurrency <= 2) await pageBuilt();
      for (; hired < Math.min(wanted, navigator.hardwareConcurrency - 1 || 1); hired += 1) hire(module);
      handOut();
    } catch {
      [...batches.splice(0), ...jobs.splice(0)].forEach((task) => task.isCancelled || task.done(undefined));
    }
  }

  /**
   * @param {string} link
   * @param {number} seed
   * @param {Task["done"]} done Gets all that is known of the odds.
   */
  function requestBatch(link, seed, done) {
    batches.push({ name: "runBatch", inputs: [link, seed], done });
    staff(1);
  }

  /**
   * Has a run of a question's parts answered, after the jobs before it.
   * @param {string} question
   * @param {number} from
   * @param {number} to
   * @param {(from: number, lines: string | undefined) => void} receive Gets a line for each part, a few at a time.
   * @returns {() => void} Cancels it.
   */
  function requestJob(question, from, to, receive) {
    /** @type {Task} */
    const job = { name: "runJob", inputs: [question, from, to], done };
    /** @param {string | undefined} lines */
    function done(lines) {
      // A part may take many calls.
      if (lines === "") return void jobs.unshift(job);
      const first = from;
      from += lines?.split("\n").length ?? to;
      job.inputs = [question, from, to];
      if (from < to) jobs.unshift(job);
      receive(first, lines);
    }
    jobs.push(job);
    staff(MOST_WORKERS);
    return () => (job.isCancelled = true);
  }

  Object.assign(window, { farlookRequestBatch: requestBatch, farlookRequestJob: requestJob });
})();
