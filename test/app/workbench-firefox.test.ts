// One short visit in a stock Firefox, whose engine must give the numbers that Node's does. The journeys are in Chromium.
// Puppeteer drives it by WebDriver BiDi, as Playwright's own BiDi sends commands that Firefox ESR does not have.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { findFirefox } from "../../scripts/browsers.ts";
import { describeIfFound, NAMING, settled, startApp } from "../support/browser.ts";
import { folderWith } from "../support/cli.ts";
import { commandResult, QUICK_CARDS } from "./browser/steps.ts";
import { RELEASED, releasedLink } from "./released-work.ts";

const executablePath = findFirefox();

/** Firefox has many services that call home. With no proxy and no name looked up, only our server's address answers. */
const LOCAL_ONLY = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

async function openFirefox(downloads) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 900 },
    extraPrefsFirefox: { ...LOCAL_ONLY, "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(60_000);
  await page.evaluateOnNewDocument(NAMING);
  return page;
}

/** Downloads the answer, and has the command run its scenario again. Returns the Result. */
async function expectSameAsCommand(page, file) {
  await page.click(".answer .downloads ::-p-text(JSON)");
  const result = await vi.waitFor(() => JSON.parse(readFileSync(file, "utf8")), 60_000);
  expect(commandResult("run", { "scenario.json": JSON.stringify(result.scenario) }).rows).toEqual(result.rows);
  return result;
}

async function openTab(page, tab) {
  await page.click(`#tab-${tab}`);
  await settled(page);
}

describeIfFound("Firefox", executablePath, "the workbench in Firefox", () => {
  test("it gives the command's numbers, keeps an edit, opens a file and draws a chart, with no error", async () => {
    const folder = folderWith({ "cave.csv": "Name,HP,Damage,Armor\nOgre,35,6,1\n" });
    const app = await startApp();
    onTestFinished(app.stop);
    const page = await openFirefox(folder);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));

    await page.goto(app.address + releasedLink("cards", { ...RELEASED.cards, ...QUICK_CARDS }));
    await settled(page);
    expect((await expectSameAsCommand(page, join(folder, "battle.json"))).kind).toBe("battle");

    await openTab(page, "encounter");
    await (await page.$('[aria-label="Goblin"] ::-p-aria(HP[role="slider"])')).press("End");
    await page.reload();
    await settled(page);
    const { scenario, rows } = await expectSameAsCommand(page, join(folder, "encounter.json"));
    expect([scenario.monsters[0].hp, rows[0].method]).toEqual([50, "simulate"]);

    await (await page.$("label::-p-text(Open bestiary) input")).uploadFile(join(folder, "cave.csv"));
    const ranked = await page.waitForSelector('[aria-label="Bestiary: cave.csv"] tbody tr');
    expect(await ranked.evaluate((row) => row.textContent)).toMatch(/^Ogre.*35 HP, \+6, armor 1/);

    await openTab(page, "odds");
    const chart = await page.waitForSelector('img[alt^="Chart: "]');
    expect(await chart.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(300);
    expect(faults).toEqual([]);
  });
});
