import { expect, test } from "vitest";
import { parseDocument } from "../../src/read/document.ts";
import { resolvePath } from "../../src/read/files.ts";
import { placeOf } from "../../src/read/origins.ts";
import { decodeText } from "../../src/read/text.ts";

const TEXT = "name: Éowyn’s – foe\nhp: 3\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16 with a mark", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 without one", utf16(TEXT)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["Windows-1252", Buffer.from("name: \xc9owyn\x92s \x96 foe\nhp: 3\n", "latin1")],
  ["old Mac line ends", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["decomposed accents and no-break spaces", Buffer.from(TEXT.normalize("NFD").replaceAll(" ", "\u00a0"))],
])("%s gives the same text", (_, bytes) => expect(decodeText(bytes, "a.yaml")).toBe(TEXT));

test("a binary file is named as such", () => {
  expect(() => decodeText(Buffer.from("PK\x03\x04\0\0\0\0\0abc"), "a.yaml")).toThrow(/a\.yaml .*not a text file/);
});

test("JSON may have comments and trailing commas, and keeps its lines", async () => {
  const value = await parseDocument('{\n  // two\n  "a": [1,\n 2,],\n}', "a.json");
  expect(value).toEqual({ a: [1, 2] });
  expect(placeOf(value, ["a", 1])).toEqual({ file: "a.json", line: 4, column: 2 });
});

test("aliases and merges work, however often they are honestly reused", async () => {
  const value = await parseDocument(
    `base: &b { hp: 1, armor: 2 }\nall:\n${"  - { <<: *b, hp: 5 }\n".repeat(500)}`,
    "a.yaml",
  );
  expect(value.all).toEqual(new Array(500).fill({ hp: 5, armor: 2 }));
  expect(placeOf(value, ["all", 499, "armor"]).line).toBe(1);
});

const bomb = Array.from({ length: 9 }, (_, i) => `a${i}: &a${i} [${new Array(9).fill(i ? `*a${i - 1}` : "x")}]`).join(
  "\n",
);

test.each([
  ["a.yaml", "", /^a\.yaml:1 .*empty/],
  ["a.yaml", "# only a comment\n", /empty/],
  ["a.json", " ", /empty/],
  ["a.yaml", "a: [1, 2\nb: 3", /^a\.yaml:2:\d+ .*not valid YAML/],
  ["a.yaml", "a:\n\tb: 1", /^a\.yaml:2:1 .*Indent with spaces/],
  ["a.yaml", "a: 1\nb: 2\na: 3", /^a\.yaml:3:4 .*twice, here and on line 1/],
  ["a.yaml", "a: 1\n---\nb: 2", /second document/],
  ["a.yaml", "a: &a [*a]", /needs a complete &a/],
  ["a.yaml", "a: !!js/function 'function () {}'", /not valid YAML/],
  ["a.yaml", bomb, /limit of 1,000,000 values/],
  ["a.yaml", "[ ".repeat(50_000), /limit of 64 levels/],
  ["a.yaml", `a: ${"x".repeat(3_000_000)}`, /limit of 3,000,000 bytes/],
  ["a.json", "[".repeat(100_000), /limit of 64 levels/],
  ["a.json", '{ "a": 1\n  "b": 2 }', /^a\.json:2:3 .*comma expected/],
  ["a.json", '{ "__proto__": {} }', /cannot be a key/],
])("bad document %# is refused", (file, text, message) => expect(parseDocument(text, file)).rejects.toThrow(message));

test.each([
  ["scenarios/rpg/a.yaml", "../party.yaml", "scenarios/party.yaml"],
  ["scenarios/a.yaml", ".\\cards\\b.csv", "scenarios/cards/b.csv"],
  ["a.yaml", "../../b.yaml", "../../b.yaml"],
  ["/games/a.yaml", "b.yaml", "/games/b.yaml"],
  ["", "b.yaml", "b.yaml"],
  ["oddsmith:formulas/v1.yaml", "v2.yaml", "oddsmith:formulas/v2.yaml"],
])("from %s, %s is %s", (from, path, expected) => expect(resolvePath(from, path)).toBe(expected));

test.each([
  ["a.yaml", "```yaml\nname: Orc\nhp: 3\n```\n"],
  ["a.json", '```json\n{ "name": "Orc",\n"hp": 3 }\n```'],
  ["a.txt", "~~~\nname: Orc\nhp: 3\n~~~\n"],
])("%s may keep the Markdown fence that it was pasted with, and its lines", async (file, text) => {
  const document = await parseDocument(text, file);
  expect(document).toEqual({ name: "Orc", hp: 3 });
  expect(placeOf(document, ["hp"])?.line).toBe(3);
});

test("YAML within its bytes but too dense to parse in a gigabyte is refused", async () => {
  await expect(parseDocument(`a: [${"1,".repeat(700_000)}]`, "a.yaml")).rejects.toThrow(/700,000 keys and values/);
});
