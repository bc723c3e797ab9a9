// Runs the Rust code in a worker. A worker that crashes or is cancelled is ended, and the next call
// starts a new one.

/** @import { Bytes } from "./bytes.js" */
/** @import { ErrorReply, Tasks } from "./protocol.js" */
import { fromBase64, gunzip } from "./bytes.js";
import { byId, capitalised } from "./dom.js";
import { startProgress } from "./notices.js";

/** A call that takes longer than this is stopped. */
const MAX_SECONDS = 60;

/** @type {{ wasm: string, worker: string, rules: Record<string, string> }} From the packer. */
export const payload = JSON.parse(byId("payload").textContent ?? "");

const module = await WebAssembly.compile(await gunzip(fromBase64(payload.wasm)));
const script = URL.createObjectURL(new Blob([payload.worker], { type: "text/javascript" }));

/** An error that the Rust code returned. Unlike a crash or a cancellation, it would recur. */
export class Refusal extends Error {
  /** @param {ErrorReply} inputError */
  constructor({ message, position }) {
    super(inPageTerms(message));
    this.position = position;
  }
}

/**
 * A day's messages name its settings as flags, where the page has fields. So `--start X,Y` becomes
 * "the Start field set to X,Y".
 *
 * @param {string} text
 */
export function inPageTerms(text) {
  const fields = ["steps", ...days.flatMap((day) => day.settings.map(({ name }) => name))];
  return text.replaceAll(/(?<!\S)--([a-z][\w-]*)( (?=-?[\dA-Z]))?/g, (flag, name, value) =>
    fields.includes(name) ? `the ${capitalised(name)} field${value ? " set to " : ""}` : flag,
  );
}

export class RustWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve: (reply: any) => void, reject: (error: Error) => void }>} */
  #pending = new Map();
  #nextId = 0;

  /**
   * @template {keyof Tasks} Task
   * @param {string} label Shown with a Cancel button, if the call takes long.
   * @param {Task} task
   * @param {Tasks[Task][0]} details
   * @param {Bytes} [input]
   * @returns {Promise<{ ok: Tasks[Task][1], bytes: Bytes, bitmap?: ImageBitmap }>}
   */
  async call(label, task, details, input = new Uint8Array()) {
    const id = this.#nextId++;
    const endProgress = startProgress(label, () => this.#stop("Cancelled."));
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
      endProgress();
    }
  }

  /**
   * Like `call`, but a failure is a value.
   *
   * @template {keyof Tasks} Task
   * @param {[label: string, task: Task, details: Tasks[Task][0], input?: Bytes]} request
   * @returns {Promise<{ ok?: Tasks[Task][1], error?: Error }>}
   */
  attempt = (...request) => this.call(...request).catch((error) => ({ error }));

  /**
   * Cancels the calls made so far, unless they finish soon, which saves starting a new worker.
   *
   * @param {number} grace How many milliseconds they have.
   */
  abandon(grace) {
    const ids = [...this.#pending.keys()];
    setTimeout(() => ids.some((id) => this.#pending.has(id)) && this.#stop("Cancelled."), grace);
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
 * Gives a function that starts `job`. If the job is running already, that run becomes stale: its
 * calls are abandoned, and the job starts again once it has returned.
 *
 * @param {(worker: RustWorker, isStale: () => boolean) => Promise<void>} job
 */
export function restartable(job, worker = new RustWorker(), grace = 40) {
  let [isRunning, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isRunning) return worker.abandon(grace);
    for (isRunning = true; isStale;) {
      isStale = false;
      await job(worker, () => isStale);
    }
    isRunning = false;
  };
}

/** The worker for quick calls, such as painting. */
export const quickWorker = new RustWorker();

export const days = (await quickWorker.call("Starting", "catalogue", {})).ok;
