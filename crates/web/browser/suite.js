// Gives each test a new visitor, and fails it if the page threw, logged an error or made a request.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, PATIENCE, Visit } from "./visit.js";

export const browser = await launch();
export const scratch = mkdtempSync(join(tmpdir(), "page-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function visiting(name, body, device) {
  test(name, async () => {
    const visit = await Visit.begin(browser, device);
    try {
      await body(visit);
      assert.deepEqual(visit.faults, []);
    } finally {
      await visit.page.context().close();
    }
  });
}

/** Saves a file for the command line to read, and gives its path. */
export function saved(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** Waits for `read` to give `expected`. */
export async function comesTo(read, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(25);
  }
}
