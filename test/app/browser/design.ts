import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { downloaded, drop, expectAccessible, openTab, settled, visit } from "../../support/browser.ts";
import { folderWith, oddsmith } from "../../support/cli.ts";
import { answerOf, PHONE, paste, press, saved } from "./steps.ts";

/** Three cards that are plainly not worth the same, and so quick to play. */
const FARM = `Name,Move,Skill,Defense,Health,Actions,Weapon,Range,Attacks,Damage,Points
Ox,8,2,6,2,2,Horns,melee,3,2,20
Imp,8,5,6,1,2,Pin,melee,1,1,20
Elf,6,2,6,1,2,Bow,1-24,2,2,20
`;

const cell = (page, label) => page.getByLabel(label, { exact: true });
const printedCosts = (page) => page.locator(".sheet .card-cost").allTextContents();
const shownResult = async (page) => JSON.parse((await downloaded(answerOf(page), "JSON")).text);
const command = (words, files) => oddsmith([...words.split(" "), "--format", "json"], folderWith(files));

/** JavaScript engines differ in the last digit of exp and log, and so in that of a fair price. */
const figuresOf = ({ rows, details }) =>
  JSON.stringify([rows, details], (_, value) => (typeof value === "number" ? value.toPrecision(6) : value));

async function type(page, label, text) {
  await cell(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** The Balance tab with the farm on it, set to play cheaply. */
async function balancing(app, options) {
  const page = await visit(`${app.address}#balance`, options);
  await settled(page);
  expect(await drop(page, { "farm.csv": FARM })).toMatch(/cost their own points/);
  await press(page, "Dismiss");
  await page.getByLabel("Missions").selectOption("annihilation");
  await page.getByText("Terrain, tactics and seed").click();
  await page.getByLabel("Tactics").selectOption("naive");
  return page;
}

export function designTests(app) {
  test("own points are audited as by the command, and a rebalance is accepted, undone and printed", async () => {
    const page = await balancing(app);
    await page.getByLabel("Seed").fill("7");
    await press(page, "Run the audit");
    const { stdout } = command("audit --roster farm.csv --quick --tactics naive --seed 7", { "farm.csv": FARM });
    expect(figuresOf(await shownResult(page))).toEqual(figuresOf(JSON.parse(stdout)));

    const [exploit] = JSON.parse(stdout).details.versions[0].exploits.found;
    expect(await answerOf(page).innerText()).not.toContain("--save");
    await press(page, "Field it on the Cards tab");
    await page.getByText("Fielded the best exploit as warband A.").waitFor();
    for (const { name, count } of exploit.cards)
      expect(await cell(page, `${name} in Warband A`).inputValue()).toBe(String(count));
    await press(page, "Undo");
    expect(await page.getByRole("option", { name: "Best exploit" }).count()).toBe(0);
    await openTab(page, "Balance");

    await press(page, "Rebalance");
    // The run that is stopped would take minutes, so that it cannot end first.
    const playBy = (tactic) => page.getByLabel("Tactics").selectOption(tactic, { force: true });
    await playBy("lookahead");
    await page.getByLabel("Effort").selectOption("full");
    await page.getByLabel("Points in a warband").fill("60");
    await press(page, "Propose a rebalance");
    await page.getByRole("tab", { name: "Library" }).click();
    await page.getByText(/^Rebalance of farm is running\. [A-Z][a-z ]+: about .* left$/).waitFor();
    await press(page, "Stop Rebalance of farm");
    await openTab(page, "Balance");
    expect(await answerOf(page).count()).toBe(0);

    await playBy("naive");
    await page.getByLabel("Effort").selectOption("quick");
    await press(page, "Propose a rebalance");
    const { cards, rebalance } = (await shownResult(page)).details;
    await press(page, "Accept the rebalance");
    expect(await page.locator(".notice li").allInnerTexts()).toEqual(
      rebalance.changes.map(({ card, from, to }) => `${card}: ${from} → ${to}`),
    );
    expect(await answerOf(page).innerText()).not.toContain("Out of date");
    await press(page, "Undo");
    expect(await printedCosts(page)).toEqual(["20", "20", "20"]);
    await press(page, "Redo");
    await page.waitForURL(/#balance\/2\//);
    await (await visit(page.url())).getByText("The cards have these prices.").waitFor();
    await page.reload();
    await press(page, "Audit");
    await page.getByText("Out of date. The prices have changed").waitFor();
    expect(await printedCosts(page)).toEqual(cards.map(({ cost }) => String(cost)));
  });

  test("an offer of fair prices names the points that it replaces, and cards that were edited since", async () => {
    const page = await balancing(app);
    await page.getByLabel("Use my own points instead").uncheck();
    await press(page, "Run the audit");
    const offer = page.locator(".offer");
    expect(await offer.innerText()).toMatch(/These replace your points in the Table: Ox 20, Imp 20, Elf 20\./);
    expect(await offer.innerText()).not.toContain("Edited since");
    await page.getByRole("tab", { name: "Cards" }).click();
    await press(page, "Table");
    await type(page, "Health of Imp", "9");
    await page.getByRole("tab", { name: "Balance" }).click();
    await offer.getByText("Edited since, and priced as before the edit: Imp.").waitFor();
  });

  test("a card prints whole words and what it summons, and is warned of an example's wording", async () => {
    const page = await visit(`${app.address}#cards`);
    const dwarf = "Dwarf,5,4,4,6,2,Dragonslayer,12-36,D3+1,D6+2,40,Summon";
    await drop(page, { "hold.csv": `${FARM.split("\n")[0]},Abilities\n${dwarf}` });
    const wolf = "{ name: Wolf, move: 8, skill: 4, defense: 5, health: 2, actions: 2, abilities: Charge }";
    await drop(page, { "pack.yaml": `- { name: Pack, source: game, text: Howl., uses: 1, place: ${wolf} }` });
    await press(page, "Abilities");
    await page.getByRole("checkbox", { name: "Dwarf" }).check();
    await press(page, "One card");
    const front = page.locator(".showcase .front");
    // The Imp of data/skirmish/abilities.yaml.
    expect(await front.innerText()).toContain("Imp: M6 S4+ D6+ H2 A2 melee 2×1.");
    expect(await front.innerText()).toContain("Wolf: M8 S4+ D5+ H2 A2, with Charge (Move, then attack).");
    const lines = await front.getByText("Dragonslayer").evaluate((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);

    await press(page, "Abilities");
    await page.getByLabel("Start from an example").selectOption("Poison");
    await page.getByRole("checkbox", { name: "Dwarf" }).check();
    const warnings = async () => {
      await press(page, "Table");
      return page.getByRole("region", { name: "Print" }).innerText();
    };
    expect(await warnings()).not.toContain("wording");
    await press(page, "Abilities");
    await type(page, "Damage", "5");
    expect(await warnings()).toContain("My Poison plays otherwise than the example Poison, but still has its wording.");
  });

  test("renaming keeps cards true to what they print, and Print warns of abilities that are not", async () => {
    const page = await visit(`${app.address}#cards`);
    const printed = () => page.locator(".sheets").textContent();
    await press(page, "Abilities");
    await page.getByLabel("Start from an example").selectOption("Poison");
    await type(page, "Ability's name", "Charge");
    await type(page, "Ability's name", "Rush");
    expect(await printed()).toMatch(/Paladin.*Charge\./);
    expect(await printed()).not.toContain("Rush");

    const BARBED = "- { name: Barbed, when: on-hit, damage: 1, weapon: Spear }";
    await drop(page, {
      "barbs.yaml": BARBED,
      "house.yaml": readFileSync("data/formulas/v1.yaml", "utf8").replace("version: v1", "version: house"),
    });
    await page.getByRole("radio", { name: "Barbed" }).check();
    await page.getByRole("checkbox", { name: "Troll" }).check();
    await press(page, "Table");
    const warnings = () => page.getByRole("region", { name: "Print" }).innerText();
    expect(await warnings()).toContain('Barbed does nothing for Troll: it needs a weapon "Spear".');

    await openTab(page, "Library");
    await type(page, "Name of house", "spring");
    await press(page, "Remove barbs");
    await openTab(page, "Cards");
    expect(await warnings()).toContain("Nothing defines Barbed");
    expect(await printed()).toContain("under formula spring");
  });

  test("on a phone, an ability is written, given and priced; and a table of results prices its cards", async () => {
    const page = await balancing(app, PHONE);
    // An Ox beats one Imp or two, draws level with three and loses to more, so it is worth three of them.
    const games = [1, 2, 3, 4, 6].flatMap((imps) =>
      Array.from({ length: 40 }, (_, i) => `Ox,${imps} Imps,${i + 0.5 < 40 / (1 + (imps / 3) ** 4) ? "A" : "B"}`),
    );
    await drop(page, { "club.csv": ["Army A,Army B,Winner", ...games].join("\n") });
    await page.getByText("In no game: Elf.").waitFor();
    await press(page, "Use the fair prices");
    expect((await printedCosts(page)).map(Math.round)).toEqual([30, 10, 20]);
    expect((await page.locator(".notice").boundingBox()).height).toBeLessThan(PHONE.viewport.height / 5);
    // Its own prices leave it current. A change to the Elf's, of which it says nothing, does not.
    expect(await page.getByText("Out of date.").count()).toBe(0);
    await page.getByRole("tab", { name: "Cards" }).click();
    await press(page, "Table");
    await type(page, "Your points of Elf", "21");
    await page.getByRole("tab", { name: "Balance" }).click();
    await page.getByText("Out of date.").waitFor();
    await press(page, "Undo");

    await page.getByRole("tab", { name: "Cards" }).click();
    await press(page, "Abilities");
    await page.getByLabel("Start from an example").selectOption("Poison");
    await page.getByLabel("Add an effect").selectOption("also");
    await page.getByLabel("Add to also 1").selectOption("heal");
    await type(page, "Heal", "D3-2");
    const poison = "- { name: Venom, when: on-hit, damage: 1, lasts: 2, also: [{ heal: D3-2 }] }";
    const { stderr } = command("audit --abilities ours.yaml", { "ours.yaml": poison });
    const [, reason] = stderr.trim().split(".heal: ");
    expect(await page.getByRole("alert").innerText()).toContain(`also[1].heal: ${reason}`);
    await expectAccessible(page);
    await type(page, "Heal", "d3");
    await page.getByRole("checkbox", { name: "Imp" }).check();
    await type(page, "Ability's name", "Venom");
    await openTab(page, "Library");
    await downloaded(page, "Download farm");
    await page.getByText("The file does not define your Venom.").waitFor();
    await openTab(page, "Cards");
    await press(page, "Price it by fitting");

    const { scenario, details } = await shownResult(page);
    expect([scenario.roster[1].abilities, scenario.abilities[0]]).toMatchObject([
      ["Venom"],
      { name: "Venom", when: "on-hit", damage: 1, lasts: 2, also: [{ heal: "D3" }] },
    ]);
    expect(details.formula.coefficients).toEqual(scenario.from.coefficients);
    await settled(page);
    const own = await printedCosts(page);
    // The command's unrounded costs of an Imp without Venom and with it give the share by which its own points grow.
    const imps = [{ ...scenario.roster[1], name: "Bare", abilities: [] }, scenario.roster[1]];
    const exact = {
      "house.json": JSON.stringify({ ...details.formula, rounding: 0 }),
      "imps.json": JSON.stringify(imps),
    };
    const [bare, venomous] = JSON.parse(command("cost imps.json --formula house.json", exact).stdout).rows.map(
      ({ metrics }) => metrics.cost.value,
    );
    expect(await page.getByLabel("What the abilities add").innerText()).toMatch(/^Imp: Venom adds [\d.]+ points? /);
    await press(page, "Change my points");
    await page.getByText("The cards have these prices.").waitFor();
    const [ox, imp, elf] = await printedCosts(page);
    expect([ox, elf]).toEqual([own[0], own[2]]);
    expect(Number(imp)).toBeCloseTo((own[1] * venomous) / bare, 0);
    await page.getByRole("tab", { name: "Cards" }).click();
    await type(page, "Heal", "2");
    await press(page, "Table");
    await page.getByText(/^Venom \(.*\) has changed since/).waitFor();
    await page.getByRole("tab", { name: "Balance" }).click();
    await page.keyboard.press("Control+z");
    await press(page, "Undo");
    await page.getByLabel("Use my own points instead").uncheck();
    await press(page, "Price the cards with it");
    const files = { "house.json": JSON.stringify(details.formula), "cards.json": JSON.stringify(scenario.roster) };
    const { rows } = JSON.parse(command("cost cards.json --formula house.json", files).stdout);
    expect(await printedCosts(page)).toEqual(rows.map(({ metrics }) => String(metrics.cost.value)));
    await expectAccessible(page);
  });

  test("two windows edit one table, whose edits outlast its file; the last roster gives way to a whole one", async () => {
    const page = await visit(`${app.address}#balance`);
    await settled(page);
    await page.getByRole("tab", { name: "Cards" }).click();
    await press(page, "Table");
    await drop(page, { "farm.csv": FARM });
    await page.getByLabel("Formula version").selectOption("v1");
    const other = await page.context().newPage();
    await other.goto(app.address);
    await type(other, "Range of Elf", "12");
    await type(page, "Abilities of Ox", "chrage");
    expect(await page.getByRole("alert").innerText()).toMatch(/^Ox, Abilities: .*Did you mean "Charge"/);
    await type(page, "Abilities of Ox", "charge");
    await paste(cell(page, "Your points of Imp"), "5\t4\r\n33\t7\r\n");
    const lines = (window) =>
      window
        .locator("tbody tr")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value).join(" ")),
        );
    const expected = [
      'Ox 20 8" 2+ 6+ 2 2 Horns melee 3 2 Charge',
      'Imp 5 4" 5+ 6+ 1 2 Pin melee 1 1 ',
      'Elf 33 7" 2+ 6+ 1 2 Bow 1–12" 2 2 ',
    ];
    for (const window of [page, other]) await expect.poll(() => lines(window), { timeout: 30_000 }).toEqual(expected);
    await other.close();
    await paste(cell(page, "Card of Ox"), "Elf\t34\nOx\t21\n");
    expect(await lines(page)).toEqual([expected[0].replace("20", "21"), expected[1], expected[2].replace("33", "34")]);
    await press(page, "Undo");
    await paste(cell(page, "Card of Ox"), "Elf\t34\nYak\t21\n");
    await page.getByText(/Elf would land on another card's row/).waitFor();
    // By v1: move 8 + 2(7 − 2) + 2(7 − 6) + 2 × 2 + 3 × 2 + (1/3 + 2 × 3 × 2) + Charge 3 = 45⅓.
    expect(await page.locator("td.by-formula").first().textContent()).toBe("45");
    await type(page, "Your points of Ox", "");
    expect(await cell(page, "Your points of Ox").inputValue()).toBe("");
    await press(page, "Undo");
    await expectAccessible(page);

    expect(await drop(page, { "farm.csv": FARM.replace("Elf,6,2,6,1", "Elf,6,2,6,3") })).toMatch(/Elf: health 1 → 3\./);
    expect(await lines(page)).toEqual(expected.with(2, expected[2].replace("6+ 1", "6+ 3")));

    await openTab(page, "Library");
    for (const name of ["My roster", "farm"]) await press(page, `Remove ${name}`);
    await press(page, "Open Warband B");
    expect(await saved(page, "roster")).toEqual(["My roster"]);
  });
}
