import { expect } from "vitest";
import { writeLink } from "../../../src/app/work/link.ts";
import { FIRST_WORK } from "../../../src/app/work/work.ts";
import { downloaded, settled, visit } from "../../support/browser.ts";
import { folderWith, oddsmith } from "../../support/cli.ts";

/** A fresh page on one tab, with some keys of its work changed. */
export async function pageAt({ address }, tab, changes = {}, options = {}) {
  const link = await writeLink({ ...FIRST_WORK, tab, [tab]: { ...FIRST_WORK[tab], ...changes } }, new Map());
  const page = await visit(address + link, options);
  await settled(page);
  return page;
}

/** So lopsided that its battle is soon settled. */
export const QUICK_CARDS = {
  version: "v1",
  entries: FIRST_WORK.cards.entries.map((entry, i) => ({ ...entry, a: i === 0 ? 2 : 0, b: i === 3 ? 1 : 0 })),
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
