import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_LINK_BYTES, readLink, writeLink } from "../../src/app/work/link.ts";
import { FIRST_WORK, TABS } from "../../src/app/work/work.ts";

const NO_FILES = new Map();
const linkTo = (tab, json) => `#${tab}/1/${deflateSync(json).toString("base64url")}`;

test.each(TABS)("a link to %s holds that tab's work and no other", async (tab) => {
  const { work } = await readLink(await writeLink({ ...FIRST_WORK, tab }, NO_FILES));
  expect(work).toEqual({ tab, [tab]: FIRST_WORK[tab] });
});

test("any text and any file come back as they went", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), fc.uint8Array(), async (text, bytes) => {
      const given = { ...FIRST_WORK, tab: "scenario", scenario: { file: "a.yaml", text } };
      const link = await writeLink(given, new Map([["b.xlsx", new Blob([bytes])]]));
      const { work, files } = await readLink(link);
      expect(link).toMatch(/^#[\w/-]+$/);
      expect(work.scenario.text).toBe(text);
      expect(new Uint8Array(await files.get("b.xlsx").arrayBuffer())).toEqual(bytes);
    }),
    { numRuns: 25 },
  );
});

test("links made by the first release still open", async () => {
  const links = readFileSync("test/app/fixtures/links.txt", "utf8").trim().split("\n");
  const [encounter, cards, odds, scenario] = (await Promise.all(links.map(readLink))).map(({ work }) => work[work.tab]);
  expect(encounter.monsters).toMatchObject([{ name: "Goblin", count: 4, hp: 5, damage: 2 }]);
  expect(cards.entries[0]).toMatchObject({ card: { name: "Paladin", abilities: ["Charge"] }, a: 1, b: 0 });
  expect(odds.expressions).toEqual(["3d6kh2+1"]);
  expect(scenario.text).toContain("kind: fight");
});

test("a link cut short or with one wrong letter is never misread", async () => {
  const work = { ...FIRST_WORK, tab: "odds" };
  const link = await writeLink(work, NO_FILES);
  for (let at = "#odds/1/".length; at < link.length - 1; at++) {
    await expect(readLink(link.slice(0, at))).rejects.toThrow(/damaged/);
    const mistyped = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    // A few bits of the packing are spare, and changing those changes nothing.
    const outcome = await readLink(mistyped).then(
      (read) => read.work.odds,
      ({ message }) => message,
    );
    expect(outcome).toEqual(typeof outcome === "string" ? expect.stringMatching(/damaged/) : work.odds);
  }
});

test("a link that breaks the game's limits, or unpacks past the limit, is refused", async () => {
  const work = { ...FIRST_WORK.encounter, monsters: [{ hp: -5 }] };
  await expect(readLink(linkTo("encounter", JSON.stringify({ work, files: [] })))).rejects.toThrow(/damaged/);
  const padded = JSON.stringify({ work: FIRST_WORK.odds, files: [] }) + " ".repeat(2 * MOST_LINK_BYTES);
  await expect(readLink(linkTo("odds", padded.trim()))).resolves.toBeDefined();
  await expect(readLink(linkTo("odds", padded))).rejects.toThrow(/damaged/);
});

test("a newer format says so, a tab's name alone opens the tab, and too much makes no link", async () => {
  await expect(readLink("#odds/2/abc")).rejects.toThrow(/format 2, from a newer oddsmith/);
  expect((await readLink("#cards")).work).toEqual({ tab: "cards" });
  const large = new Map([["a.csv", new Blob([new Uint8Array(MOST_LINK_BYTES)])]]);
  expect(await writeLink(FIRST_WORK, large)).toBeUndefined();
});
