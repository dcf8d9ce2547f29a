import { expect } from "vitest";
import { downloaded, settled, visit } from "../../support/browser.ts";
import { folderWith, oddsmith } from "../../support/cli.ts";
import { RELEASED, releasedLink } from "../released-work.ts";

/** A fresh page on one tab, from a link of the first release with some keys of its work changed. */
export async function pageAt({ address }, tab, changes = {}, options = {}) {
  const page = await visit(address + releasedLink(tab, { ...RELEASED[tab], ...changes }), options);
  await settled(page);
  return page;
}

/** So lopsided that its battle is soon settled. */
export const QUICK_CARDS = {
  version: "v1",
  entries: RELEASED.cards.entries.map((entry, i) => ({ ...entry, a: i === 0 ? 2 : 0, b: i === 3 ? 1 : 0 })),
};

export const answerOf = (page) => page.getByRole("region", { name: "Answer" });

/** The command's JSON for the first of `files`. */
export function commandResult(command, files) {
  const { stdout, stderr } = oddsmith([command, Object.keys(files)[0], "--format", "json"], folderWith(files));
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

/** Runs the downloaded scenario with the command, which must find the very same numbers. Returns the Result. */
export async function expectSameAsCommand(panel) {
  const scenario = await downloaded(panel, "Scenario");
  const result = JSON.parse((await downloaded(panel, "JSON")).text);
  expect(commandResult("run", { [scenario.name]: scenario.text }).rows).toEqual(result.rows);
  return result;
}

export async function chooseFile(scope, label, name, content) {
  await scope
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export const paste = (target, text) =>
  target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();

/** The names in one of the menus of saved documents. */
export const saved = (page, what) => page.getByLabel(`Saved ${what}`).locator("option").allTextContents();

/** A bitmap of one red pixel. */
export const RED_BMP = Buffer.from(
  "424d3a000000000000003600000028000000010000000100000001001800000000000400000000000000000000000000000000000000" +
    "0000ff00",
  "hex",
);
