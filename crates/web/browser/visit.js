// Opens the built page in Chromium, from its file, and does what a visitor does.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../../..");

export const PAGE = resolve(process.env.PAGE ?? join(root, "target/web/index.html"));
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const DAYS = readdirSync(join(root, "crates"))
  .filter((name) => name.startsWith("day-"))
  .map((name) => name.slice(4));

export const sample = (day) => join(root, "inputs", day, "sample.txt");

/** What the day's own program prints. `cargo build` must have built it. */
export function commandLine(day, words, cwd = root) {
  const program = join(root, "target/debug", `day-${day}`);
  const { stdout, stderr, error } = spawnSync(program, words, { cwd, encoding: "utf8" });
  if (error) throw error;
  return stdout || stderr;
}

/** Its answer to each part. */
export function answersOf(day, ...words) {
  const lines = commandLine(day, [...words, "--json"])
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line).answer ?? "–");
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  // Where there is no graphics card, imitating one would take most of the time.
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export class Visit {
  /** Uncaught errors, breaches of the page's policy, and requests: there should be none. */
  faults = [];

  /** A new visitor, with nothing stored. */
  static async begin(browser, { url = pathToFileURL(PAGE).href, ...device } = DESKTOP) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ ...DESKTOP, ...device, permissions });
    const visit = new Visit();
    const page = (visit.page = await context.newPage());
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => visit.faults.push(error.stack));
    page.on("console", (line) => line.type() === "error" && visit.faults.push(line.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) visit.faults.push(request.url());
    });
    await page.goto(url);
    await visit.answers();
    return visit;
  }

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

  async paste(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.field("Input text").press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
    await this.page.locator("#input-name", { hasText: "pasted input" }).waitFor();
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
      const { canvas, density, layout, pixelOf } = await import("page/stage.js");
      const { left, top } = canvas.getBoundingClientRect();
      return pixelOf(cell, layout).map((pixels, axis) => [left, top][axis] + pixels / density);
    };
    return this.page.evaluate(locate, [x, y]);
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.placeOf(x, y)));
  }

  /** Presses a button, and gives the path of the file that it saves. */
  async save(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return download.path();
  }
}
