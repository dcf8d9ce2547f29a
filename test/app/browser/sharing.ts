// Documents that share a file or an ability change together, and must say so.

import { expect, test } from "vitest";
import { drop, visit } from "../../support/browser.ts";
import { pageAt, paste, press, QUICK_CARDS } from "./steps.ts";

const tab = (page, name) => page.getByRole("tab", { name }).click();
const notice = (page) => page.locator(".notice > :first-child").innerText();
const breath = (damage) => ({ "abilities.yaml": `breath: { damage: ${damage}, everyHero: true, uses: 3 }` });

export function sharingTests(app) {
  test("a room says where its abilities and rulings part from its encounter's, and a file whom it changes", async () => {
    const page = await pageAt(app, "encounter");
    await page.getByText("Size, traits and abilities").click();
    await page.getByLabel(/^breath/i).check();
    await press(page, "Add to dungeon");
    await drop(page, breath(8));
    await tab(page, "Session");
    await page.getByText(/It plays breath as the dungeon does/).waitFor();
    await press(page, "Update room 1");
    await page.getByText(/It plays breath/).waitFor({ state: "detached" });
    await press(page, "Undo");

    await tab(page, "Encounter");
    await page.getByText("Rulings, where the game is silent").click();
    await page.getByLabel("Morale", { exact: true }).selectOption("half");
    await press(page, "Add to dungeon");
    expect(await notice(page)).toMatch(/under the dungeon's rulings and not its own\. Other rooms now play its breath/);
    expect(await drop(page, breath(2))).toMatch(/takes its place in .*"My dungeon"/);
    const ofCards = { "abilities.yaml": "- { name: Venom, when: on-hit, damage: 1 }" };
    expect(await drop(page, ofCards)).not.toMatch(/takes its place/);
  });

  test("a roster's abilities, second weapons and idle warbands are not changed or lost in silence", async () => {
    const page = await pageAt(app, "cards", QUICK_CARDS);
    const venom = (name) => `- { name: ${name}, when: on-hit, damage: 1 }\n`;
    await drop(page, { "house.yaml": venom("Venom") + venom("Rot") });
    expect(await drop(page, { "house.yaml": venom("Venom") })).toMatch(/no longer has Rot, which is played until/);
    await press(page, "Copy roster");
    await press(page, "Abilities");
    await page.getByText(/It is shared, so to change or remove it here/).waitFor();

    await press(page, "Table");
    await press(page, "Add a weapon to Paladin");
    await paste(page.getByLabel("Weapon of Paladin, weapon 2"), "Pistol\t1-8");
    const weapons = page.getByLabel(/^Weapon of Paladin/);
    await expect.poll(() => weapons.evaluateAll((all) => all.map(({ value }) => value))).toEqual(["Lance", "Pistol"]);
    const damages = page.getByLabel(/^Damage of/);
    await paste(damages.first(), "7\n8\n9");
    await page.getByText(/^Pasted a line for each weapon/).waitFor();
    expect(await damages.evaluateAll((all) => all.slice(0, 3).map(({ value }) => value))).toEqual(["7", "8", "9"]);
    await paste(page.getByLabel("Your points of Paladin"), "10\n\n30");
    await page.getByText(/could be for its next weapon or for the next card/).waitFor();

    await press(page, "One card");
    const warbands = (window) => window.getByLabel("Side A").locator("option").allTextContents();
    await press(page, "New A");
    await page.waitForURL(/#cards\/2\//);
    const friend = await visit(page.url());
    await expect.poll(() => warbands(friend), { timeout: 30_000 }).toEqual(await warbands(page));
  });
}
