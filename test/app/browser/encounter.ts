import { expect, test } from "vitest";
import { workbookOf } from "../../read/table/workbook-of.ts";
import { downloaded, drop, expectAccessible, settled } from "../../support/browser.ts";
import {
  answerOf,
  chooseFile,
  commandResult,
  expectSameAsCommand,
  PHONE,
  pageAt,
  paste,
  press,
  saved,
} from "./steps.ts";

const gauge = (page) => page.locator(".gauge").innerText();
const BESTIARY = "Name;HP;Damage;Armor\r\nRat, Giant;1;0;0\r\nOgre;35;6;1\r\nGhost;lots;2;0\r\n";

export function encounterTests(app) {
  test("stat blocks that are pasted on the page are a bestiary, and cells may be a party", async () => {
    const page = await pageAt(app, "encounter");
    await paste(page.locator("body"), "Moss Ape: AC 5 [14], HD 4+1 (19hp), Att 2 × claw (1d4)\nRat: AC 9, HD 1, D 1-3");
    await page.getByText("pasted.txt: opened as a bestiary of 2 monsters.").waitFor();
    await paste(page.locator("body"), "Bat: AC 9, HD 1, D 1-2");
    await page.getByText("pasted (2).txt: opened as a bestiary of 1 monster.").waitFor();
    await paste(page.locator("body"), "Name\tHP\tDamage\r\nOgre\t35\t6\r\n");
    await page.getByText("pasted.tsv: opened as a bestiary of 1 monster.").waitFor();
    await paste(page.locator("body"), "Name\tHP\tProficiency\r\nAda\t12\t2\r\nBo\t9\t\r\n");
    await page.getByText(/^pasted \(2\).tsv: opened as .*party/).waitFor();
  });

  test("the chance and the verdict follow the controls, and are the command's own", async () => {
    const page = await pageAt(app, "encounter");
    // Four goblins against the default party: 29% at normal stance and 5% at low, as the GM's guide has it.
    expect(await gauge(page)).toMatch(/^2[89]%.*party\sof\s4.*perilous.*Hero 4\s+9\./is);
    await page.getByLabel("Stance", { exact: true }).first().selectOption("low");
    await settled(page);
    expect(await gauge(page)).toMatch(/^4\.\d%.*risky/is);

    const hp = page.getByRole("group", { name: "Goblin" }).getByRole("slider", { name: "HP" });
    for (const key of ["ArrowRight", "ArrowRight", "End"]) await hp.press(key);
    await settled(page);
    expect(await gauge(page)).toMatch(/hopeless/i);
    const { scenario, rows } = await expectSameAsCommand(answerOf(page));
    expect([scenario.monsters[0].hp, rows[0].method]).toEqual([50, "simulate"]);

    await page.getByLabel("HP, typed").first().fill("0");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").innerText()).toMatch(/whole number from 1 to/);
    expect(await hp.inputValue()).toBe("50");
  });

  test("a corrected bestiary is offered to the fight", async () => {
    const page = await pageAt(app, "encounter");
    await drop(page, { "cave.csv": "Name,HP,Damage\nOrc,1,0" });
    await press(page, "Fight Orc alone");
    expect(await page.getByText("other numbers").count()).toBe(0);
    await drop(page, { "cave.csv": "Name,HP,Damage\nOrc,50,9" });
    expect(await gauge(page)).toMatch(/safe/i);
    await press(page, "Use the bestiary's");
    await settled(page);
    expect(await page.getByLabel("HP, typed").first().inputValue()).toBe("50");
    expect(await page.getByText("other numbers").count()).toBe(0);
  });

  test("a dropped bestiary is ranked, says what it skipped, outlasts a reload and a bad file, and asks which way armor counts", async () => {
    const page = await pageAt(app, "encounter");
    expect(await drop(page, { "cave.csv": BESTIARY, "band.yaml": "- { name: Bran, hp: 10, count: 3 }" })).toMatch(
      /^band\.yaml: opened as the party "band", of 3 heroes\.\ncave\.csv: opened as a bestiary of 2 .*Skipped 1 row/s,
    );
    expect(await drop(page, { "cave.csv": new Uint8Array([0, 0, 0, 0, 1, 2]) })).toMatch(/^cave\.csv.*not opened/);
    await page.reload();
    await settled(page);
    const bestiary = page.getByRole("region", { name: "Bestiary: cave.csv" });
    expect(await bestiary.locator("tbody tr").allInnerTexts()).toEqual([
      expect.stringMatching(/^Ogre.*35 HP, \+6, armor 1/s),
      expect.stringMatching(/^Rat.*safe/is),
    ]);
    expect(await bestiary.locator("details.blocks").textContent()).toMatch(/Skipped: 1 row.*cave\.csv:4: Ghost/);
    await expectAccessible(page);
    await bestiary.getByLabel("Verdict").selectOption("safe");
    expect(await bestiary.locator("tbody th").allInnerTexts()).toEqual([expect.stringMatching(/^Rat/)]);
    await bestiary.getByLabel("Verdict").selectOption("any");
    await bestiary.getByLabel("Find by name").fill("giant rats");
    expect(await bestiary.locator("tbody th").allInnerTexts()).toEqual(["Rat, Giant"]);
    await bestiary.getByLabel("Find by name").fill("");
    await bestiary.getByText("Download the ranking").click();
    await expectSameAsCommand(bestiary);

    await bestiary.getByRole("button", { name: "Fight Ogre alone" }).click();
    await settled(page);
    const { rows } = JSON.parse((await downloaded(answerOf(page), "JSON")).text);
    const party = await downloaded(page, "Save party");
    const scenario = "{ kind: fight, heroes: band.yaml, monsters: { hp: 35, damage: 6, armor: 1 } }";
    expect(commandResult("run", { "ogre.yaml": scenario, [party.name]: party.text }).rows).toEqual(rows);
    await press(page, "Undo");
    expect(await page.getByRole("group", { name: /Goblin|Ogre/ }).getAttribute("aria-label")).toBe("Goblin");

    await drop(page, { "old.csv": "Name,AC,HD,Damage\nKnight,2,1,1d6\nPeasant,12,1,1d6 + fleas\n" });
    await page.getByLabel("Armor class counts").selectOption("descending");
    await settled(page);
    // Descending 2 is ascending 17, which is armor 3.
    expect(await page.getByRole("row", { name: /Knight/ }).innerText()).toMatch(/armor 3/);
    expect(await page.getByRole("row", { name: /Peasant/ }).innerText()).toMatch(/or worse.*Left out: fleas/is);
    await page.getByRole("button", { name: "Fight Peasant alone" }).click();
    await settled(page);
    expect(await gauge(page)).toMatch(/or worse.*Peasant: fleas/is);
    const notice = await drop(page, {
      "ours.yaml": "maul: { when: miss, damage: 2 }",
      "book.xlsx": workbookOf({
        Monsters: [
          ["Name", "HP", "Damage", "Abilities"],
          ["Wolf", 12, 2, ""],
          ["Bear", 20, 3, "maul"],
        ],
      }),
    });
    expect(notice).toMatch(/opened as a bestiary of 2 monsters/);
    expect(await page.getByRole("row", { name: /Bear/ }).innerText()).toMatch(/maul.*a death in/s);
    expect(await page.getByRole("row", { name: /Wolf/ }).innerText()).toMatch(/12 HP, \+2/);
  });

  test("a workbook's party and bestiary open together, and neither closes the other", async () => {
    const page = await pageAt(app, "encounter");
    const campaign = (hp) =>
      workbookOf({
        Party: [
          ["Name", "HP", "Armor"],
          ["Oda", 10, 1],
        ],
        Monsters: [
          ["Name", "HP", "Damage"],
          ["Bear", hp, 3],
        ],
      });
    const bear = () => page.getByRole("row", { name: /Bear/ }).innerText();
    expect(await drop(page, { "c.xlsx": campaign(20) })).toMatch(/the party "c", of 1 hero.*a bestiary of 1 monster/s);
    await drop(page, { "c.xlsx": campaign(33) });
    expect(await bear()).toMatch(/33 HP/);
    await chooseFile(page, "Open party", "c.xlsx", campaign(44));
    await page.getByRole("row", { name: /Bear.*44 HP/ }).waitFor();
    await page.reload();
    await settled(page);
    expect(await bear()).toMatch(/44 HP/);
  });

  test("a party keeps the abilities that its file defines, and an escape shows beside the wipe", async () => {
    const page = await pageAt(app, "encounter");
    const figures = () => page.locator(".figures dt").allInnerTexts();
    expect(await figures()).not.toContain("Wipe but for escapes");
    const band = `{ name: The Vanishers, heroes: [{ name: Oda, hurt: 2, abilities: [blink] }, { name: Bo, absent: true }],
      abilities: { blink: { when: down, rescue: escape, daily: 1 } } }`;
    expect(await drop(page, { "band.yaml": band })).toMatch(/keeps its own blink/);
    await page.reload();
    await settled(page);
    expect((await figures()).slice(1, 3)).toEqual(["Wipe", "Wipe but for escapes"]);
    expect(await gauge(page)).toMatch(/Oda dies, alone \(without Bo\)/);
    expect(await saved(page, "party")).toContain("The Vanishers");
    const { rows } = JSON.parse((await downloaded(answerOf(page), "JSON")).text);
    const scenario = "{ kind: fight, heroes: band.yaml, monsters: { name: Goblin, count: 4, hp: 5, damage: 2 } }";
    for (const party of [band, (await downloaded(page, "Save party")).text])
      expect(commandResult("run", { "fight.yaml": scenario, "band.yaml": party }).rows).toEqual(rows);

    // As in a scenario, the encounter's definition comes first. Of two files, the later is played.
    const blink = (daily) => `blink: { when: down, rescue: dodge, daily: ${daily} }`;
    expect(await drop(page, { "old.yaml": blink(1), "new.yaml": blink(2) })).toMatch(
      /"blink" is played as new\.yaml defines it, and not as old\.yaml does/,
    );
    await expect.poll(figures).toEqual(["A hero dies", "Wipe", "Win", "Rounds", "Injuries"]);

    const [oda, bo] = ["Oda", "Bo"].map((name) => page.getByRole("group", { name, exact: true }));
    await oda.getByLabel("Starts hurt by").fill("1");
    await bo.getByLabel("Absent").uncheck();
    await bo.getByText("Abilities and skills").click();
    await bo.getByLabel("Lucky").check();
    expect(await bo.innerText()).toMatch(/Lucky, when a blow would drop the hero/);
    await page.getByRole("group", { name: "Goblin" }).getByLabel("How many, typed").fill("1");
    await settled(page);
    const shown = JSON.parse((await downloaded(answerOf(page), "JSON")).text);
    expect(shown.scenario).toMatchObject({
      heroes: [{ hurt: 1 }, { abilities: ["lucky"] }],
      abilities: [{ name: "blink", daily: 2 }, { name: "lucky" }],
    });
    await page.getByRole("tab", { name: "Library" }).click();
    const file = await downloaded(page, "Download Encounter");
    expect(commandResult("run", { [file.name]: file.text }).rows).toEqual(shown.rows);

    // A reload finishes what is being typed, and does not take its own address for a link to older work.
    await page.getByRole("tab", { name: "Encounter" }).click();
    await oda.getByText("Abilities and skills").click();
    await oda.getByLabel(/^Skills/).fill("traps");
    await page.waitForURL(/#encounter\/2\//);
    await page.reload();
    await settled(page);
    expect(await oda.getByLabel(/^Skills/).inputValue()).toBe("traps");
  });

  test("on a phone, a finger scrolls past a slider, and slides or taps it only when it means to", async () => {
    const page = await pageAt(app, "encounter", { heroes: ["Ann", "Bo", "Cy"].map((name) => ({ name })) }, PHONE);
    const slider = page.getByRole("slider", { name: "How many" }).first();
    const session = await page.context().newCDPSession(page);
    const swipe = async (across, down) => {
      const { x, y, width, height } = await slider.boundingBox();
      const at = (step) => [{ x: x + 0.85 * width + step * across, y: y + height / 2 + step * down }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (let step = 1; step <= 5 && (across || down); step++)
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return Number(await page.getByLabel("How many, typed").first().inputValue());
    };
    expect(await swipe(0, 0)).toBeGreaterThan(8);
    expect(await swipe(-25, 2)).toBe(1);
    expect(await swipe(2, -25)).toBe(1);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);

    await page.getByRole("button", { name: "Remove Ann" }).dblclick();
    expect(await page.getByRole("group", { name: /^(Ann|Bo|Cy)$/ }).count()).toBe(2);
  });
}
