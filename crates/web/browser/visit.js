// Opens the built page in Chromium, from its file, and does what a visitor does.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../../..");

export const PAGE = pathToFileURL(process.env.PAGE ?? join(root, "target/web/index.html")).href;

/** How long to wait for anything, in milliseconds. Only a failing test waits this long. */
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const DAYS = readdirSync(join(root, "crates"))
  .filter((name) => name.startsWith("day-"))
  .map((name) => name.slice(4));

export const sample = (day) => join(root, "inputs", day, "sample.txt");
export const sampleText = (day) => readFileSync(sample(day), "utf8");

/** A link as the page would make it. */
export function linkTo(contents) {
  const defaults = { part: 1, styles: [], step: null, steps: [], settings: {} };
  const json = JSON.stringify({ ...defaults, ...contents });
  return `${PAGE}#share=${gzipSync(json).toString("base64url")}`;
}

/** What the day's own program prints. `cargo build` must have built it. */
export function commandLine(day, words, cwd = root) {
  const program = join(root, "target/debug", `day-${day}`);
  const { stdout, stderr, error } = spawnSync(program, words, { cwd, encoding: "utf8" });
  if (error) throw error;
  return stdout || stderr;
}

/** The command line's answer to each part. */
export function answersOf(day, ...words) {
  const lines = commandLine(day, [...words, "--json"])
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line).answer ?? "–");
}

/** The browser that the environment's `variable` names, or else the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}

export function launch() {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  // Where there is no graphics card, emulating one would take most of the time.
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export class Visit {
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
  }

  /** A new visitor, with nothing stored. */
  static async begin(browser, { url = PAGE, ...device } = DESKTOP) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ ...DESKTOP, ...device, permissions });
    context.setDefaultTimeout(PATIENCE);
    return Visit.#open(context, [], url);
  }

  /** Another tab of the same visitor. */
  newTab = (url = PAGE) => Visit.#open(this.page.context(), this.faults, url);

  /** `faults` collects uncaught errors, breaches of the page's policy, and requests. */
  static async #open(context, faults, url) {
    const page = await context.newPage();
    const visit = new Visit(page, faults);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => {
      if (line.type() === "error") faults.push(line.text());
    });
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
    await page.goto(url);
    await visit.answers();
    return visit;
  }

  async reload() {
    await this.page.reload();
    await this.answers();
  }

  key = (key) => this.page.keyboard.press(key);
  option = (name) => this.page.getByRole("textbox", { name, exact: true });
  notice = async () => (await this.page.locator(".notice p").allTextContents()).join();
  isPlaying = async () => (await this.page.getAttribute("#play", "aria-label")) === "Pause";
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  chosen = (group) => this.field(group).locator("label:has(:checked)").innerText();
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  field = (name) => this.page.getByLabel(name, { exact: true });
  text = () => this.field("Input text").inputValue();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  openDay = (day) => this.choose(day[0].toUpperCase() + day.slice(1));

  /** Waits for every part. */
  async answers() {
    await this.page.locator(".card").first().waitFor();
    await this.page.waitForFunction(() => !document.querySelector(".card[aria-busy=true]"));
    return this.page.locator(".value").allTextContents();
  }

  /** Pastes over all of the text. */
  async paste(text) {
    await this.field("Input text").press("ControlOrMeta+a");
    await this.pasteAtCaret(text);
  }

  async pasteAtCaret(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.field("Input text").press("ControlOrMeta+v");
  }

  async copyLink() {
    await this.press("Copy a link to this grid and step");
    await this.sees("The link is copied");
    return this.clipboard();
  }

  /** What each row under "Earlier inputs" says, and the text that it begins with. */
  async earlier() {
    await this.press("Earlier inputs…");
    const labels = await this.page.locator("#earlier-list b").allTextContents();
    const texts = await this.page.locator("#earlier-list code").allTextContents();
    await this.key("Escape");
    return { labels, texts };
  }

  async openEarlier(index) {
    await this.press("Earlier inputs…");
    await this.page.locator("#earlier-list .open").nth(index).click();
  }

  async openFile(name, buffer) {
    await this.field("Input file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await this.page.locator("#input-name", { hasText: name }).waitFor();
  }

  async goTo(step) {
    await this.field("Go to step").fill(String(step));
    await this.page.keyboard.press("Enter");
    await this.reaches(step);
  }

  reaches(step) {
    const isThere = (shown) => document.getElementById("picture").dataset.step === shown;
    return this.page.waitForFunction(isThere, String(step));
  }

  /** The canvas's pixels. */
  picture = () => this.page.locator("#picture").evaluate((canvas) => canvas.toDataURL());

  /** Where the page has drawn the middle of a cell, in the window. */
  placeOf(x, y) {
    const locate = async (cell) => {
      const { canvas, pixelOf } = await import("page/stage.js");
      const { picture, stage } = (await import("page/state.js")).state;
      const { left, top } = canvas.getBoundingClientRect();
      const pixel = pixelOf(cell, picture.layout);
      return [left + pixel[0] / stage.density, top + pixel[1] / stage.density];
    };
    return this.page.evaluate(locate, [x, y]);
  }

  /** How many CSS pixels wide a cell is. */
  cellSize = async () => (await this.placeOf(1, 0))[0] - (await this.placeOf(0, 0))[0];

  async click(x, y) {
    await this.page.mouse.click(...(await this.placeOf(x, y)));
  }

  /** Presses a button, and gives the name and the bytes of the file that it saves. */
  async save(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
