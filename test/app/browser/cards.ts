import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { outputOf } from "../../../scripts/programs.ts";
import { downloaded, drop, onPath, settled } from "../../support/browser.ts";
import {
  answerOf,
  chooseFile,
  commandResult,
  expectSameAsCommand,
  pageAt,
  press,
  QUICK_CARDS,
  RED_BMP,
  saved,
} from "./steps.ts";

const cost = (page) => page.locator(".bill tfoot td").innerText();
const MM = 96 / 25.4;

/** The first and last column and row, in millimetres, that hold the ink of a card's dark bands. */
function darkBox(pdf, page) {
  const dots = 4;
  const flags = ["-gray", "-r", `${25.4 * dots}`, "-f", page, "-l", page];
  const picture = outputOf("pdftoppm", flags, { input: pdf, encoding: "latin1" });
  const [header, width, height] = picture.match(/^P5\s(\d+) (\d+)\s255\s/);
  const box = { left: Infinity, right: 0, top: Infinity, bottom: 0, width: width / dots, height: height / dots };
  Buffer.from(picture.slice(header.length), "latin1").forEach((grey, i) => {
    if (grey > 110) return;
    const [x, y] = [(i % width) / dots, Math.floor(i / width) / dots];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      top: Math.min(box.top, y),
      bottom: y,
    });
  });
  return box;
}

export function cardsTests(app) {
  test("a card is priced as it is edited, and warbands open in the command with the same totals and chances", async () => {
    const page = await pageAt(app, "cards", QUICK_CARDS);
    // By v1: move 6 + 2(7 − 3) + 2(7 − 4) + 2 × 7 + 3 × 3 + (1/3 + 2 × 2 × 2) + Charge 3 = 54⅓.
    expect(await cost(page)).toBe("54");
    await page.getByRole("slider", { name: "Health" }).press("ArrowRight");
    expect(await cost(page)).toBe("56");
    await page.getByLabel("Pierce").check();
    expect(await page.getByRole("alert").first().innerText()).toMatch(/v1 does not price the ability "Pierce"/);
    expect(await page.getByRole("region", { name: "Print" }).innerText()).toMatch(/v1 has no price for Paladin/);
    await page.getByLabel("Pierce").uncheck();

    const versions = readdirSync("data/formulas").map((name) => name.replace(".yaml", ""));
    expect(await page.getByLabel("Formula version").locator("option").allTextContents()).toEqual(versions);
    await page.getByLabel("Formula version").selectOption(versions.at(-1));
    await page.getByText("Rulings, where the game is silent").click();
    await page.getByLabel("Deployment").selectOption("close");
    await settled(page);
    const warband = await downloaded(page, "Save A");
    const { details } = commandResult("cost", { [warband.name]: warband.text });
    expect([details.version, String(details.total)]).toEqual([
      versions.at(-1),
      await page.locator("tfoot .side-a").innerText(),
    ]);
    const { rows, scenario } = await expectSameAsCommand(answerOf(page));
    expect(rows[0].metrics.win.value).toBeGreaterThan(0.95);
    expect(scenario.rulings.deployment).toBe("close");
    expect(await page.locator(".figures dt").first().innerText()).toBe("Warband A wins");

    await chooseFile(page, "Open B", warband.name, warband.text);
    await page.getByText("Warband A.yaml: fielded as warband B.").waitFor();
    expect(await page.getByLabel("Paladin in Warband B").inputValue()).toBe("2");
    expect(await page.getByLabel("Raider in Warband B").inputValue()).toBe("0");
  });

  test("dropped files join the work, say what became of them, and update it when dropped again", async () => {
    const page = await pageAt(app, "cards", QUICK_CARDS);
    const formula = readFileSync("data/formulas/v1.yaml", "utf8").replace("version: v1", "version: v2");
    const imp = "cards:\n  - { name: Imp, move: 4, skill: 4, defense: 6, health: 1, actions: 1 }\n";
    expect(await drop(page, { "imps.yaml": `formula: club\n${imp}`, "notes.png": "not a picture" })).toMatch(
      /^notes\.png.*cannot read it as a picture.*\nimps\.yaml.*built under version club\. Open that/,
    );
    expect(await page.getByRole("radio").count()).toBe(4);

    await drop(page, {
      "v2.yaml": formula.replace("Charge: 3", "Charge: 13"),
      "ours.yaml": "- { name: Leap, move: 3 }",
    });
    expect(await cost(page)).toBe("64");
    await drop(page, { "ours.yaml": "abilities: [{ name: Mend, heal: 1 }]" });
    expect(await page.getByLabel("Leap").or(page.getByLabel("Mend")).count()).toBe(2);
    expect(await page.getByLabel("Formula version").locator("option").allTextContents()).toEqual(
      expect.arrayContaining(["v2", "v2 (yours)"]),
    );

    const sheet = (health) =>
      `Name,Move,Skill,Defense,Health,Actions,Weapon,Range,Attacks,Damage,Perks\nOx,4,2,2,${health},3,Horns,melee,4,3,Guard\nImp,4,6,6,1,1,Pin,melee,1,1,\n`;
    const told = await drop(page, {
      "herd.yaml": "cards: [{ from: farm.csv, name: Ox, count: 2 }]",
      "pests.yaml": "{ name: Pests, cards: [{ from: farm.csv, name: Imp }] }",
      "farm.csv": sheet(8),
    });
    expect(told).toMatch(/^farm\.csv: opened as the roster "farm".*herd\.yaml: fielded as warband A.*warband B/s);
    const [unread] = commandResult("cost", { "farm.csv": sheet(8) }).notes.filter((note) => note.includes("Perks"));
    expect(await page.getByRole("region", { name: "Cards" }).innerText()).toContain(unread);
    expect(await saved(page, "roster")).toEqual(["farm", "My roster", "Roster"]);

    expect(await page.locator(".gauge p").allInnerTexts()).toEqual(
      [/herd wins$/, /Pests wins$/].map((words) => expect.stringMatching(words)),
    );

    const points = async () => Number(await page.locator("tfoot .side-a").innerText());
    const before = await points();
    expect(await drop(page, { "farm.csv": sheet(9) })).toMatch(/updated the roster "farm".*Ox: health 8 → 9\./s);
    // The formula charges 2 for a point of health, and the warband has two oxen.
    expect([await page.getByRole("radio").count(), await points()]).toEqual([2, before + 4]);
    await press(page.locator(".notice"), "Undo");
    expect(await points()).toBe(before);
  });

  test("what is typed is checked when it is finished, and removing and making cards undo a step at a time", async () => {
    const page = await pageAt(app, "cards", QUICK_CARDS);
    const type = async (label, text) => {
      await page.getByLabel(label).selectText();
      await page.keyboard.type(text);
      await page.keyboard.press("Tab");
    };
    await type("Damage", "d6 + 1");
    // By v1, the Lance goes from 2 × 2 × 2 to 2 × 2 × 4.5: 54⅓ + 10.
    expect(await cost(page)).toBe("64");
    await type("Skill, typed", "15");
    expect(await page.getByRole("alert").innerText()).toMatch(/^15 was not used\. Give a whole number from/);
    expect(await cost(page)).toBe("64");
    // A number box would drop the d, and take 12.
    await type("Health, typed", "1d2");
    await page.getByText(/^1d2 was not used/).waitFor();
    expect(await cost(page)).toBe("64");
    await page.getByLabel("Health, typed").selectText();
    await page.keyboard.type("1d8");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("6");
    expect(await page.getByLabel("Health, typed").inputValue()).toBe("1d6");
    // By v1, a point of health costs 2.
    await type("Health, typed", "8");
    expect(await cost(page)).toBe("66");
    await type("Attacks", "D3-2");
    await page.getByText(/D3-2 was not used.*dice such as D6\+1/).waitFor();
    await page.getByLabel("Attacks").press("ArrowUp");
    await type('From (")', "6");
    await type('Up to (")', "24");
    expect(await page.locator(".showcase .card-weapons span").allInnerTexts()).toEqual(["Lance", '6–24"', "3", "D6+1"]);

    const cards = async () => (await page.locator(".muster tbody th").allTextContents()).join();
    await page.getByRole("radio", { name: "Troll" }).check();
    await page.getByRole("button", { name: "Remove card" }).dblclick();
    await press(page, "New card");
    const history = [await cards()];
    for (const key of ["z", "z", "Shift+z", "y"]) {
      await page.keyboard.press(`ControlOrMeta+${key}`);
      history.push(await cards());
    }
    const [whole, less, more] = ["Troll,Raider", "Raider", "Raider,Card 4"].map((rest) => `Paladin,Warden,${rest}`);
    expect(history).toEqual([more, less, whole, less, more]);
  });

  test("on each paper, each back prints behind its front, at poker size", async ({ skip }) => {
    const page = await pageAt(app, "cards", { ...QUICK_CARDS, printing: "a" });
    await chooseFile(page, "Choose photo", "paladin.bmp", RED_BMP);
    await page.locator(".showcase").getByAltText("Paladin's miniature").waitFor();
    await page.emulateMedia({ media: "print" });
    const cards = page.locator(".sheet .card");
    expect(await cards.allInnerTexts()).toEqual(new Array(4).fill(expect.stringMatching(/Paladin.*v1/s)));
    expect(await page.locator(".sheet").getByAltText("Paladin's miniature").count()).toBe(2);
    const size = await cards.first().boundingBox();
    expect([size.width / MM, size.height / MM]).toEqual([expect.closeTo(63.5, 1), expect.closeTo(88.9, 1)]);

    skip(!onPath(["pdftoppm"]), "measuring the PDF needs pdftoppm, from poppler");
    for (const [paper, [width, height]] of Object.entries({ A4: [210, 297], Letter: [215.9, 279.4] })) {
      await page.getByLabel("Paper").selectOption(paper, { force: true });
      const pdf = await page.pdf({ preferCSSPageSize: true });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
      const [front, back] = ["1", "2"].map((side) => darkBox(pdf, side));
      // Two cards side by side in a centred grid of nine, each with a 3 mm edge. The back is seen in a mirror.
      const [left, top] = [(width - 3 * 63.5) / 2 + 3, (height - 3 * 88.9) / 2 + 3];
      const near = (figure) => expect.closeTo(figure, 0);
      expect(front).toMatchObject({
        width: near(width),
        height: near(height),
        left: near(left),
        top: near(top),
        right: near(left + 121),
      });
      expect(back).toMatchObject({
        right: near(width - left),
        left: near(width - left - 121),
        top: near(top),
        bottom: near(top + 82.9),
      });
    }
  });

  test("a crowded card loses no text but is warned of, and a tenth card starts a second sheet", async () => {
    const weapons = new Array(6).fill({ name: "Great two-handed maul", range: [1, 18], attacks: 2, damage: 1 });
    const abilities = ["Charge", "Sprint", "Blast", "Heal", "Guard", "Precise", "Pierce"];
    const [first] = QUICK_CARDS.entries;
    const card = { ...first.card, name: "Warlord of the Nine Burning Marches & <b>Heir</b>", weapons, abilities };
    const page = await pageAt(app, "cards", { entries: [{ ...first, card, a: 10 }], printing: "a" });
    const front = page.locator(".showcase .front");
    expect(await front.innerText()).toContain("<b>Heir</b>");
    const spills = await front
      .locator("> *")
      .evaluateAll((parts) => parts.map((part) => part.scrollHeight - part.clientHeight));
    expect(Math.max(...spills)).toBe(0);
    const points = await front.locator(".card-body").evaluate((body) => Number.parseFloat(body.style.fontSize));
    expect(await page.getByRole("region", { name: "Print" }).innerText()).toMatch(
      new RegExp(`under 6 pt.*${points} pt`),
    );
    expect((await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
  });
}
