// The two kinds of failure that the page treats differently from a crash.

/** @import { Pair } from "./protocol.js" */

/** An error that the Rust code returned. Unlike a crash or a cancellation, it would recur. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Pair | null} position The line and the column of the cause, each counted from 1.
   */
  constructor(message, position) {
    super(message);
    this.position = position;
  }
}

/** Work was stopped because it is no longer wanted. That is nothing to report as an error. */
export class Cancellation extends Error {
  constructor() {
    super("Cancelled.");
  }
}
