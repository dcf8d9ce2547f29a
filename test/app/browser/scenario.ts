import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { downloaded, drop, openTab, settled, visit } from "../../support/browser.ts";
import { folderWith, oddsmith } from "../../support/cli.ts";
import { answerOf, commandResult, expectSameAsCommand, pageAt, press } from "./steps.ts";

const CHECK = "kind: check\ntitle: A <i>check</i>\nsweep: { modifier: [0, 1] }\n";
const editorOf = (page) => page.getByRole("textbox", { name: "Scenario text" });
const headline = (page) => page.locator(".headline").innerText();

async function type(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export function scenarioTests(app) {
  test("dice are charted as they are typed, and a mistake is pointed at", async () => {
    const page = await pageAt(app, "odds");
    await page.getByLabel("Dice expression 1").fill("3d6kh2");
    await page.getByLabel("Exact fractions").check();
    await settled(page);
    expect(await answerOf(page).innerText()).toContain("203/24");
    expect(await page.getByAltText(/^Chart: .*3d6kh2$/).evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
    await page.getByRole("button", { name: "Compare another" }).click();
    await settled(page);
    expect((await expectSameAsCommand(answerOf(page))).rows).toHaveLength(2);
    await page.getByLabel("Dice expression 2").fill("2+1d0");
    expect(await page.getByRole("alert").innerText()).toMatch(/^"2\+1d0", at character/);
    expect(await page.getByRole("button", { name: "JSON" }).isDisabled()).toBe(true);
  });

  test("a fault is marked at its line, and mending it gives every format as the command draws it", async () => {
    const page = await pageAt(app, "scenario", {
      file: "roll.yaml",
      text: "kind: check\nmodifier: 1\nroll: advantge\n",
    });
    expect(await page.getByRole("alert").innerText()).toMatch(/^roll\.yaml:3:7 .*Did you mean "advantage"/);
    expect(await page.locator(".cm-line:nth-child(3) .cm-lintRange-error").innerText()).toBe("advantge");

    await type(page, CHECK);
    await settled(page);
    expect(await page.getByRole("heading", { name: "A <i>check</i>" }).count()).toBe(1);
    expect(await page.locator(".cm-lintRange-error").count()).toBe(0);
    const folder = folderWith({ "saved.json": (await downloaded(page, "JSON")).text });
    for (const [button, format] of Object.entries({
      Text: "table",
      CSV: "csv",
      Markdown: "md",
      HTML: "html",
      SVG: "svg",
    })) {
      const { stdout } = oddsmith(["run", "saved.json", "--format", format], folder);
      expect((await downloaded(page, button)).text, format).toBe(stdout);
    }
    const [{ text: svg }, { bytes: png }] = [await downloaded(page, "SVG"), await downloaded(page, "PNG")];
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2 * svg.match(/width="(\d+)"/)[1]]);
    expect((await downloaded(page, "Save as typed")).text).toBe(CHECK);
  });

  test("a long run sharpens, goes on behind other tabs, can be stopped and gives way; a fit is kept", async () => {
    const page = await pageAt(app, "scenario", { file: "long.yaml", text: CHECK });
    const trialsShown = async () =>
      Number((await page.locator(".status").innerText()).match(/^[\d,]*/)[0].replaceAll(",", ""));
    await type(page, "kind: fight\nmonsters: { hp: 50, count: 20 }\ntrials: 2000000000\n");
    await page.getByText(/sharpening/).waitFor();
    const first = await trialsShown();
    await page.getByRole("tab", { name: "Library" }).click();
    await page.getByText("long.yaml is running").waitFor();
    await press(page, "Show");
    expect(await trialsShown()).toBeGreaterThanOrEqual(first);
    await expect.poll(trialsShown, { timeout: 60_000 }).toBeGreaterThan(first);
    expect(await page.getByRole("button", { name: "JSON" }).isDisabled()).toBe(true);
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByText(/stopped early/).waitFor();
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.getByText(/sharpening/).waitFor();
    await type(page, "kind: dice\nexpression: 2d6\n");
    await settled(page);
    expect(await headline(page)).toMatch(/^2d6 averages 7\b/);

    await page.getByLabel("Worked questions").selectOption("scenarios/costs/from-results.yaml");
    await openTab(page, "Library");
    const { text } = await downloaded(page, "Download from-results-result.json");
    await page.reload();
    await openTab(page, "Scenario");
    await page.getByText(/kept from an earlier run/).waitFor();
    expect(await page.locator(".status").innerText()).toBe("Estimated from the games given");
    expect((await downloaded(page, "JSON")).text).toBe(text);
  });

  test("a scenario never reads another file than was meant", async () => {
    const page = await pageAt(app, "scenario", { text: CHECK });
    // Too large for an encounter's link.
    await drop(page, { "bestiary.csv": `name,hp\nOrc,40${" ".repeat(55_000)}\n` });
    await type(page, "kind: fight\nheroes: {}\nmonsters: { from: scenarios/lethality/bestiary.csv, name: Orc }\n");
    await page.getByText("It read your own bestiary.csv.").waitFor();
    await settled(page);
    await page.waitForURL(/#scenario\/2\//);
    const other = await visit(page.url());
    await settled(other);
    expect(JSON.parse((await downloaded(other, "JSON")).text).scenario.monsters).toMatchObject([{ hp: 40 }]);

    await type(
      page,
      "kind: fight\nmonsters: [{ from: a/bestiary.csv, name: Orc }, { from: b/bestiary.csv, name: Orc }]",
    );
    await page.getByText("a/bestiary.csv and b/bestiary.csv would be one file").first().waitFor();

    await page.getByLabel("Worked questions").selectOption("scenarios/rpg/ambush.yaml");
    await page.locator(".headline", { hasText: "Troll" }).waitFor();
  });

  test("shipped scenarios open, and one's own open with their files, which a link carries", async () => {
    const page = await pageAt(app, "scenario", { text: CHECK });
    const file = "scenarios/rpg/stance.yaml";
    await page.getByLabel("Worked questions").selectOption(file);
    await settled(page);
    const saved = await downloaded(page, "JSON");
    expect(JSON.parse(saved.text).rows).toEqual(commandResult("run", { "stance.yaml": readFileSync(file) }).rows);
    await press(page, "Undo");
    expect(await editorOf(page).innerText()).toContain("kind: check");

    await page.getByLabel("Worked questions").selectOption("scenarios/rpg/ambush.yaml");
    await drop(page, { "party.yaml": "name: Solo\n" });
    expect(JSON.parse((await downloaded(page, "JSON")).text).scenario.heroes).toMatchObject([{ name: "Solo" }]);
    await page.getByText("It read your own party.yaml.").waitFor();

    await drop(page, { "mine.yaml": "kind: fight\nheroes: ../people/bran.yaml\nmonsters: { name: Orc, hp: 15 }\n" });
    expect(await page.getByRole("alert").innerText()).toMatch(/^mine\.yaml:2:.*There is no file/);
    await drop(page, { "bran.yaml": "name: Bran\nstance: high\n" });
    await press(page, "Copy link");
    await page.getByText(/link to this tab's work/).waitFor();
    const other = await visit(page.url());
    await settled(other);
    expect((await expectSameAsCommand(answerOf(other))).scenario.heroes).toMatchObject([{ name: "Bran" }]);

    expect(await drop(page, { "cut.json": saved.text.slice(0, 200) })).toMatch(/^cut\.json:\d+.*not opened/);
    expect(await editorOf(page).innerText()).toContain("bran.yaml");
    await drop(page, { "saved.json": saved.text });
    expect((await downloaded(page, "JSON")).text).toBe(saved.text);
    await drop(page, { "check.json": '{ "kind": "check" }' });
    await type(page, "kind: dice\nexpression: 2d6\n");
    await settled(page);
    expect(await headline(page)).toMatch(/^2d6 averages 7\b/);
  });
}
