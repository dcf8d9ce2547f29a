import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { render, run, save } from "../../../../src/index.ts";
import { diff } from "../../../../src/node/diff.ts";
import { coin } from "../../../support/bent-coin.ts";
import { folderWith } from "../../../support/cli.ts";

const options = { models: [coin], threads: 1 };
const saved = async (source, keys) => ({ ...(await run({ kind: "coin", ...keys }, options)), source });
const COMMAND = "oddsmith diff old.json new.json";

async function report(olds, news) {
  const list = (side) => Promise.all(Object.entries(side).map(([source, keys]) => saved(source, keys)));
  return { ...(await diff(await list(olds), await list(news), options)), command: COMMAND };
}

const mixed = () =>
  report(
    { "small.yaml": { chance: 0.5 }, "still.yaml": { chance: 0.3 }, "large.yaml": { chance: 0.75 } },
    { "small.yaml": { chance: 0.55 }, "still.yaml": { chance: 0.3 }, "large.yaml": { chance: 0.5 } },
  );

describe("the Markdown", () => {
  test("gives the edits, what each moved, a count of the rest, and the command", async () => {
    const markdown = await render(await mixed(), "md");
    expect(markdown.split("\n")[0]).toBe("# Balance report: 4 figures moved");
    expect(markdown).toContain("- Scenario small.yaml: chance 0.5 → 0.55\n- Scenario large.yaml: chance 0.75 → 0.5\n");
    expect(markdown.split("## Scenario large.yaml")[1]).toContain("| Heads | 75.0% | 50.0% | -25 pts | exact |");
    expect(markdown).toContain("2 figures are exactly as before.");
    expect(markdown).not.toContain("still.yaml");
    expect(markdown.endsWith(`\`\`\`\n${COMMAND}\n\`\`\`\n`)).toBe(true);
  });

  test("shows unfolded what a change of code moved", async () => {
    const [old, fresh] = [await saved("a.yaml", { chance: 0.5 }), await saved("a.yaml", { chance: 0.6 })];
    const markdown = await render(await diff(old, { ...fresh, scenario: old.scenario }, options), "md");
    expect(markdown).not.toMatch(/edited|<details>/i);
    expect(markdown).toContain("| a.yaml | Heads | 50.0% | 60.0% | +10 pts | exact |");
  });

  test("is saved without pictures, while the HTML has charts", async () => {
    const [result, path] = [await mixed(), join(folderWith(), "report.md")];
    expect(await save(result, path)).toEqual([path]);
    expect((await render(result, "html")).match(/<svg /g)).toHaveLength(3);
  });

  test("fits in a comment however much changed", async () => {
    const long = (i) => `${i}${"@<龍".repeat(150)}`;
    const side = (chance, from) => ({
      "sweep.yaml": {
        chance,
        expect: { metric: "heads", max: 0.01 },
        sweep: { name: Array.from({ length: 2000 }, (_, i) => long(i)) },
      },
      ...Object.fromEntries(Array.from({ length: 150 }, (_, i) => [long(from + i), { chance, stake: from + i }])),
    });
    const markdown = await render(await report(side(0.5, 0), side(0.6, 75)), "md");
    expect(Buffer.byteLength(markdown)).toBeLessThan(65_000);
    expect(markdown).toMatch(/^# Balance report: 4,150 figures moved, 2,000 expectations failed, 75 scenarios added/);
    expect(markdown).toContain("| 50.0% | 60.0% | +10 pts |");
    expect(markdown.endsWith(`${COMMAND}\n\`\`\`\n`)).toBe(true);
  });
});

test("names stay text in every output, and falls stay numbers in CSV", async () => {
  const names = ["@everyone", "a|b", "<img src=x onerror=alert(1)>", "=1+1"];
  const side = (chance) => ({ "<b>@team.yaml": { chance, sweep: { name: names } } });
  const result = await report(side(0.75), side(0.5));

  const shown = marked.parse(await render(result, "md"));
  expect(shown).not.toMatch(/<img|<b>|@\w/);
  expect(shown).toContain("<td>name a|b</td>");
  for (const format of ["html", "svg"]) expect(await render(result, format)).not.toMatch(/<img|<b>/);
  const records = parse(await render(result, "csv"), { columns: true });
  expect(records.map(({ name }) => name)).toEqual(["'@everyone", "a|b", names[2], "'=1+1"]);
  expect(records[0]).toMatchObject({ heads: "-0.25", heads_before: "0.75", heads_after: "0.5", heads_flagged: "true" });
});

test("a saved diff draws again as it first did", async () => {
  const [result, path] = [await mixed(), join(folderWith(), "diff.json")];
  await save(result, path);
  expect(await render(await run(path), "md")).toBe(await render(result, "md"));
  await expect(diff(path, path)).rejects.toThrow(/already a comparison/);
});
