// Runs the Rust code in a worker. A worker that crashes or is cancelled is ended, and the next call
// starts a new one.

/** @import { Bytes } from "./bytes.js" */
/** @import { ErrorReply, Tasks } from "./protocol.js" */
import { fromBase64, gunzip } from "./bytes.js";
import { byId, capitalised } from "./dom.js";
import { Cancellation, Refusal } from "./errors.js";
import { startProgress } from "./notices.js";

/** A call that takes longer than this is stopped. */
const MAX_SECONDS = 60;

/** A flag such as `--start`, and the space after it if a value such as `X,Y` or `3` follows. */
const FLAG = /(?<!\S)--([a-z][\w-]*)( (?=-?[\dA-Z]))?/g;

/** @type {{ wasm: string, worker: string, rules: Record<string, string> }} From the packer. */
export const payload = JSON.parse(byId("payload").textContent ?? "");

const module = await WebAssembly.compile(await gunzip(fromBase64(payload.wasm)));
const script = URL.createObjectURL(new Blob([payload.worker], { type: "text/javascript" }));

/**
 * A day's messages name its settings as flags, where the page has fields. So `--start X,Y` becomes
 * "the Start field set to X,Y".
 *
 * @param {string} text
 */
export function inPageTerms(text) {
  const settings = days.flatMap((day) => day.settings);
  const fields = ["steps", ...settings.map((setting) => setting.name)];
  return text.replaceAll(FLAG, (flag, name, spaceBeforeValue) => {
    if (!fields.includes(name)) return flag;
    const field = `the ${capitalised(name)} field`;
    return spaceBeforeValue ? `${field} set to ` : field;
  });
}

/** @param {ErrorReply} reply */
export const refusalOf = ({ message, position }) => new Refusal(inPageTerms(message), position);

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
    const endProgress = startProgress(label, () => this.cancel());
    const overdue = `Stopped at the page's limit of ${MAX_SECONDS} seconds.`;
    const deadline = setTimeout(() => this.#stop(new Error(overdue)), 1000 * MAX_SECONDS);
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
   * @param {string} label
   * @param {Task} task
   * @param {Tasks[Task][0]} details
   * @param {Bytes} [input]
   * @returns {Promise<{ ok?: Tasks[Task][1], error?: Error }>}
   */
  attempt(label, task, details, input) {
    return this.call(label, task, details, input).catch((error) => ({ error }));
  }

  /** Cancels the calls that are still out. */
  cancel() {
    if (this.#pending.size > 0) this.#stop(new Cancellation());
  }

  /**
   * Cancels the calls made so far, unless they finish soon, which saves starting a new worker.
   *
   * @param {number} grace How many milliseconds they have.
   */
  abandon(grace) {
    const ids = [...this.#pending.keys()];
    setTimeout(() => {
      if (ids.some((id) => this.#pending.has(id))) this.cancel();
    }, grace);
  }

  #start() {
    const worker = new Worker(script);
    worker.postMessage(module);
    worker.onerror = (event) => this.#stop(new Error(`The page's worker failed: ${event.message}`));
    worker.onmessage = ({ data: reply }) => {
      const call = this.#pending.get(reply.id);
      if (reply.crash) this.#stop(new Error(`This day crashed: ${reply.crash}`));
      else if (reply.error) call?.reject(refusalOf(reply.error));
      else call?.resolve(reply);
    };
    return worker;
  }

  /** @param {Error} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }
}

/**
 * Gives a function that starts `job`. If the job is running already, that run becomes stale: its
 * calls are abandoned, and the job starts again once it has returned.
 *
 * @param {(isStale: () => boolean) => Promise<void>} job
 * @param {RustWorker} worker The worker that the job calls.
 * @param {number} grace How many milliseconds a stale call has to finish.
 */
export function restartable(job, worker, grace) {
  let isRunning = false;
  let isStale = false;
  return async () => {
    if (isRunning) {
      isStale = true;
      worker.abandon(grace);
      return;
    }
    isRunning = true;
    do {
      isStale = false;
      await job(() => isStale);
    } while (isStale);
    isRunning = false;
  };
}

/** The worker for quick calls, such as painting. */
export const quickWorker = new RustWorker();

const catalogue = await quickWorker.call("Starting", "catalogue", {});
export const days = catalogue.ok;
