import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/browsers.ts";
import { CLI } from "./cli.ts";

export { onPath } from "../../scripts/browsers.ts";

/** tsx wraps each named function in a call to this, in those that are sent to a page too. */
export const NAMING = "globalThis.__name = (named) => named";

let browser: Browser;

/** A suite that needs a browser. With none to be found it is skipped, loudly, and in CI it fails. */
export function describeIfFound(name, path, title, suite) {
  if (path) return describe(title, suite);
  const why = `No ${name} was found, so "${title}" was NOT tested. Install it, or set ${name.toUpperCase()} to its path.`;
  if (process.env.CI) return test(title, () => expect.fail(why));
  process.stderr.write(`\n${"!".repeat(80)}\nSKIPPED: ${why}\n${"!".repeat(80)}\n\n`);
  return describe.skip(title, suite);
}

/** A suite that shares one Chromium. */
export function describeInBrowser(title, suite) {
  const executablePath = findChromium();
  return describeIfFound("Chromium", executablePath, title, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** A page in a fresh profile. The test fails if it logs an error or asks for anything outside `address`'s folder. */
export async function visit(address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(NAMING);
  const home = new URL(".", address).href;
  const faults = [];
  context.on(
    "console",
    (message) => message.type() === "error" && faults.push(`${message.text()} ${message.location().url}`),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().startsWith(home) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** No violation of any rule of axe-core, and no sideways scrolling. */
export async function expectAccessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}

/** Runs `oddsmith app` on a free port. */
export async function startApp() {
  const child = spawn(process.execPath, [CLI, "app", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const stop = async () => {
    if (child.kill("SIGINT")) await once(child, "exit");
  };
  return { address: String(printed).trim(), stop };
}

/** Waits until every answer is final and every chart drawn. */
export async function settled(page) {
  await page.evaluate(async () => {
    const isBusy = () => !document.querySelector(".panel") || document.querySelector('[aria-busy="true"]');
    const wait = async () => {
      for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1) await new Promise(requestAnimationFrame);
    };
    const stuck = () => new Error(`Still busy, in a ${document.visibilityState} page: ${isBusy()?.textContent}`);
    await Promise.race([wait(), new Promise((_, fail) => setTimeout(() => fail(stuck()), 120_000))]);
  });
}

export async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await settled(page);
}

/** Presses a button and gives the file that it downloads. */
export async function downloaded(scope, name) {
  const page = scope.page?.() ?? scope;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    scope.getByRole("button", { name, exact: true }).click(),
  ]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Drops files (name: content) on the page, and waits for what it has to say about them. */
export async function drop(page, files) {
  if (await page.locator(".notice").count()) await page.getByRole("button", { name: "Dismiss" }).click();
  const given = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, given);
  const notice = await page.locator(".notice > :first-child").innerText();
  await settled(page);
  return notice.replace(/\n+/g, "\n");
}
