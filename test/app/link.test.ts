import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isSound } from "../../src/app/library/kind.ts";
import { isLibrary, readLibrary, writeLibrary } from "../../src/app/library/library-file.ts";
import { KINDS } from "../../src/app/work/kinds.ts";
import { MOST_LINK_BYTES, readLink, writeLink } from "../../src/app/work/link.ts";
import { RELEASED, RELEASED_LINKS, RELEASED_STORAGE, releasedLink } from "./released-work.ts";

const scenario = (text) => ({ id: "@s", kind: "scenario", name: "a.yaml", content: { text } });
const alone = (document) => ({ documents: [document], open: [document.id] });
const contentsOf = ({ documents }, kind) =>
  documents.filter((each) => each.kind === kind).map(({ content }) => content);

test("any text comes back as it went", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      const link = await writeLink("scenario", alone(scenario(text)));
      expect(link).toMatch(/^#[\w/-]+$/);
      expect(await readLink(link)).toEqual({ tab: "scenario", ...alone(scenario(text)) });
    }),
    { numRuns: 25 },
  );
});

test("links made by the first release open whole", async () => {
  const [encounter, cards, odds, text] = await Promise.all(RELEASED_LINKS.map(readLink));
  const { heroes, ...fight } = RELEASED.encounter;
  expect(contentsOf(encounter, "party")).toMatchObject([{ heroes }]);
  expect(contentsOf(encounter, "encounter")).toMatchObject([fight]);
  const entries = RELEASED.cards.entries.map(({ id, card }) => ({ id, card }));
  expect(contentsOf(cards, "roster")).toMatchObject([{ entries, paper: "A4", setting: { tactics: "standard" } }]);
  expect(contentsOf(cards, "warband")).toEqual([
    { counts: { Paladin: 1, Warden: 2 } },
    { counts: { Troll: 2, Raider: 3 } },
  ]);
  expect(contentsOf(odds, "odds")).toEqual([RELEASED.odds]);
  expect(contentsOf(text, "scenario")).toMatchObject([{ text: RELEASED.scenario.text }]);

  const withFile = await readLink(RELEASED_STORAGE.link);
  const file = withFile.documents.find(({ id }) => id === contentsOf(withFile, "scenario")[0].files["bran.yaml"]);
  expect(Buffer.from(file.content.bytes, "base64url").toString()).toBe("name: Bran\nstance: high\n");
});

test("the frozen library, which has every kind of document, and the frozen links still open", async () => {
  const blob = new Blob([readFileSync("test/frozen/workbench-2/library.json")]);
  const documents = await readLibrary(blob, "library.json");
  expect(documents.filter((document) => !isSound(document))).toEqual([]);
  expect(KINDS.map(({ name }) => name)).toEqual(expect.arrayContaining(documents.map(({ kind }) => kind)));
  expect(await isLibrary(blob)).toBe(true);
  expect(JSON.parse(await writeLibrary(documents).text())).toEqual(JSON.parse(await blob.text()));
  for (const link of readFileSync("test/frozen/workbench-2/links.txt", "utf8").trim().split("\n"))
    expect(documents).toEqual(expect.arrayContaining((await readLink(link)).documents));
  await expect(readLibrary(blob.slice(0, 500), "cut.json")).rejects.toThrow(/^cut\.json.*damaged/);
  await expect(readLibrary(new Blob(['{"format":2}']), "new.json")).rejects.toThrow(/format 2, from a newer/);
});

test("a link cut short or with one wrong letter is never misread", async () => {
  const bundle = alone(scenario("kind: dice"));
  const link = await writeLink("odds", bundle);
  for (let at = "#odds/2/".length; at < link.length - 1; at++) {
    await expect(readLink(link.slice(0, at))).rejects.toThrow(/damaged/);
    const mistyped = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    // A few bits of the packing are spare, and changing those changes nothing.
    const outcome = await readLink(mistyped).then(
      (read) => read.documents,
      ({ message }) => message,
    );
    expect(outcome).toEqual(typeof outcome === "string" ? expect.stringMatching(/damaged/) : bundle.documents);
  }
});

test("a link that breaks the game's limits, or unpacks past the limit, is refused", async () => {
  const monsters = [{ hp: -5 }];
  await expect(readLink(releasedLink("encounter", { ...RELEASED.encounter, monsters }))).rejects.toThrow(/damaged/);
  const link = await writeLink("encounter", alone({ id: "@e", kind: "encounter", name: "E", content: { monsters } }));
  await expect(readLink(link)).rejects.toThrow(/damaged/);
  await expect(readLink(releasedLink("odds", RELEASED.odds, " ".repeat(2 * MOST_LINK_BYTES)))).rejects.toThrow(
    /damaged/,
  );
});

test("a newer format says so, a tab's name alone opens the tab, and too much makes no link", async () => {
  await expect(readLink("#odds/3/abc")).rejects.toThrow(/format 3, from a newer oddsmith/);
  expect(await readLink("#cards")).toEqual({ tab: "cards", documents: [], open: [] });
  expect(await writeLink("scenario", alone(scenario("x".repeat(MOST_LINK_BYTES))))).toBeUndefined();
});
