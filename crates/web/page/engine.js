// A worker that runs the Rust code. Whatever goes wrong in it, it is ended and a new one starts.

/** @import { Bytes } from "./bytes.js" */
/** @import { Place, Tasks } from "./protocol.js" */
import { fromBase64, gunzip } from "./bytes.js";
import { MAX_SECONDS } from "./limits.js";
import { begin } from "./notices.js";
import { payload } from "./payload.js";

const module = await WebAssembly.compile(await gunzip(fromBase64(payload.wasm)));
const script = URL.createObjectURL(new Blob([payload.worker], { type: "text/javascript" }));

/** The Rust code's own "no". */
export class Refusal extends Error {
  /** @param {{ message: string, place: Place | null }} error */
  constructor({ message, place }) {
    super(message);
    this.place = place;
  }
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve: (reply: any) => void, reject: (error: Error) => void }>} */
  #pending = new Map();
  #nextId = 0;

  /**
   * @template {keyof Tasks} Task
   * @param {string} label What the visitor is told is going on, if it takes long.
   * @param {Task} task
   * @param {Tasks[Task][0]} details
   * @param {Bytes} [input]
   * @returns {Promise<{ ok: Tasks[Task][1], bytes: Bytes, bitmap?: ImageBitmap }>}
   */
  async call(label, task, details, input = new Uint8Array()) {
    const id = this.#nextId++;
    const activity = begin(label, () => this.#stop("Cancelled."));
    const overdue = `Stopped at the page's limit of ${MAX_SECONDS} seconds.`;
    const deadline = setTimeout(() => this.#stop(overdue), 1000 * MAX_SECONDS);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject });
        this.#worker ??= this.#start();
        this.#worker.postMessage({ id, request: JSON.stringify({ [task]: details }), input });
      });
    } finally {
      this.#pending.delete(id);
      clearTimeout(deadline);
      activity.end();
    }
  }

  /**
   * Says that the replies to the calls so far are no longer wanted.
   *
   * @param {number} grace The milliseconds that they get to finish, which saves a new worker.
   */
  abandon(grace = 40) {
    const ids = [...this.#pending.keys()];
    const isBusy = () => ids.some((id) => this.#pending.has(id));
    setTimeout(() => isBusy() && this.#stop("Cancelled."), grace);
  }

  #start() {
    const worker = new Worker(script);
    worker.postMessage(module);
    worker.onerror = (event) => this.#stop(`The page's worker failed: ${event.message}`);
    worker.onmessage = ({ data: reply }) => {
      const call = this.#pending.get(reply.id);
      if (reply.crash) this.#stop(`This day crashed: ${reply.crash}`);
      else if (reply.error) call?.reject(new Refusal(reply.error));
      else call?.resolve(reply);
    };
    return worker;
  }

  /** @param {string} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(new Error(reason));
  }
}

/**
 * Makes `job` one that starts afresh whenever it is asked for, and never overlaps itself.
 *
 * @param {(engine: Engine, isStale: () => boolean) => Promise<void>} job
 */
export function restartable(job) {
  const engine = new Engine();
  let [isRunning, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isRunning) return engine.abandon();
    for (isRunning = true; isStale;) {
      isStale = false;
      await job(engine, () => isStale);
    }
    isRunning = false;
  };
}

/** For short jobs that run little of a day's own code. */
export const clerk = new Engine();

export const days = (await clerk.call("Starting", "catalogue", {})).ok;
