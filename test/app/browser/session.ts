// One journey, as a page is costly to start. A suggestion and a budget's band are checked against
// the fight's own simulation, and the dungeon against the command.

import { expect, test } from "vitest";
import { downloaded, drop, expectAccessible, settled, visit } from "../../support/browser.ts";
import { answerOf, chooseFile, commandResult, PHONE, press } from "./steps.ts";

const CAVE = "name,hp,damage\nWolf,9,2\nOgre,35,6\n";
/** Against heroes of 1,000 HP each fight lasts for hundreds of rounds, so the ranking takes minutes. */
const SLOG = `name,hp,damage\n${Array.from({ length: 100 }, (_, i) => `Ooze ${i},${9000 + i},0`).join("\n")}`;
const tab = (page, name) => page.getByRole("tab", { name }).click();
const verdictOf = (page) => page.locator(".gauge .verdict").textContent();
const roomNames = (page) => page.getByLabel("Name of the room").evaluateAll((boxes) => boxes.map(({ value }) => value));

async function dropBestiaryOutOfSight(page) {
  await page.getByRole("heading", { name: "At the table" }).scrollIntoViewIfNeeded();
  await drop(page, { "cave.csv": CAVE });
  const { y, height } = await page.getByRole("row", { name: /Ogre/ }).boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan((await page.locator(".notice").boundingBox()).y);
  await press(page, "Dismiss");
}

async function buildToBudget(page) {
  const budget = page.getByRole("region", { name: "Budget" });
  // The goblins on the table have no points, and a part of a sum must not pass for the whole.
  await press(page, "Add Wolf to the encounter");
  await budget.getByText(/Goblin \(\?\) \+ Wolf \(\d+\)$/).waitFor();
  expect(await budget.locator("[aria-current=true]").count()).toBe(0);

  await page.getByLabel("Danger").selectOption("risky");
  await press(page, "Suggest");
  await press(page, "Fight Wolf");
  await settled(page);
  expect(await verdictOf(page)).toBe("risky");

  await press(page, "Add Wolf to the encounter");
  await settled(page);
  const total = 2 * Number((await page.getByRole("row", { name: /Wolf/ }).innerText()).match(/(\d+) points/)[1]);
  expect(await budget.locator("strong").innerText()).toBe(`${total} points`);
  expect(await budget.locator("[aria-current=true] b").textContent()).toBe(await verdictOf(page));
  expect(await page.locator(".gist").innerText()).toContain(`${total} points`);
}

async function stringRooms(page, other) {
  await press(other, "Add a rest");
  await press(other, "Remove Rest");
  await press(other, "Undo");
  await press(other, "Add a trap");
  // Rooms that two windows add at the same moment may land in either order.
  await page.getByRole("button", { name: "My dungeon, 2 rooms" }).waitFor();
  await press(page, "Add to dungeon");
  await press(other, "Move 2 × Wolf earlier");

  // A room follows its encounter only when it is asked to, and outlasts it.
  await page.getByRole("group", { name: "Wolf" }).getByLabel("How many, typed").fill("1");
  await other.getByText(/has changed since/).waitFor();
  expect(await roomNames(other)).toEqual(["Rest", "2 × Wolf", "Trap"]);
  await press(page, "Update room 2");
  await tab(page, "Library");
  await press(page, "Remove My encounter");

  const trap = other.getByRole("group", { name: "Room 3" });
  await trap.getByText("Change this room").click();
  await trap.getByLabel("Met").selectOption({ label: "1 in 6" });
  const damage = trap.getByRole("group", { name: "On 6 or less" }).getByLabel("Damage");
  await damage.fill("2dd6");
  await damage.press("Enter");
  expect(await trap.getByRole("alert").innerText()).toMatch(/2dd6 was not used/);
  await damage.fill("1d6+2");
  await damage.press("Enter");
  await expect.poll(() => roomNames(other), { timeout: 30_000 }).toEqual(["Rest", "Wolf", "Trap"]);
  await settled(other);
  await expectAccessible(other);

  const shown = JSON.parse((await downloaded(answerOf(other), "JSON")).text);
  expect(shown.scenario.rooms).toMatchObject([
    { rest: true },
    { monsters: [{ count: 1, hp: 9, damage: 2 }] },
    { chance: 1 / 6, check: { miss: { damage: "1d6+2" } } },
  ]);
  const { name, text } = await downloaded(page, "Download My dungeon");
  const { rows, details } = commandResult("run", { [name]: text });
  expect(shown.rows).toEqual(rows);
  expect(await trap.locator(".verdict").textContent()).toBe(details.rooms[2].verdict);
}

async function printSheet(page) {
  await page.evaluate("window.print = () => { document.title = 'printed' }");
  await press(page, "Print the session sheet");
  expect(await page.title()).toBe("printed");
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("heading").first().innerText()).toBe("My dungeon");
  expect(await page.getByRole("article").innerText()).toMatch(/2\. Wolf.*3\. Trap.*1d6\+2 damage.*Hero 4/s);
  expect(await page.getByRole("button").count()).toBe(0);
}

async function stopLongRanking(page) {
  await tab(page, "Encounter");
  await page.getByRole("group", { name: "Hero" }).getByLabel("HP, typed").fill("1000");
  await chooseFile(page, "Open bestiary", "slog.csv", SLOG);
  const bestiary = page.getByRole("region", { name: "Bestiary: slog.csv" });
  await bestiary.getByText(/^(Playing|Trying|Adding) .*: .*(left|so far)/).waitFor();
  await tab(page, "Library");
  await press(page, "Stop The ranking");
  await tab(page, "Encounter");
  await bestiary.getByRole("button", { name: "Start again" }).waitFor();
}

export function sessionTests(app) {
  test("on a phone, a bestiary gives an encounter, which two windows string into a dungeon that prints", async () => {
    const page = await visit(app.address, { ...PHONE, reducedMotion: "reduce" });
    await dropBestiaryOutOfSight(page);
    await buildToBudget(page);
    const other = await page.context().newPage();
    await other.goto(`${app.address}#session`);
    await stringRooms(page, other);
    await printSheet(other);
    await other.close();
    await stopLongRanking(page);
  });

  test("a corrected bestiary is offered to a room that has the old numbers", async () => {
    const page = await visit(`${app.address}#encounter`);
    await drop(page, { "cave.csv": CAVE });
    await press(page, "Fight Ogre alone");
    await press(page, "Add to dungeon");
    await tab(page, "Session");
    await settled(page);
    const room = page.getByRole("group", { name: "Room 1" });
    expect(await room.innerText()).not.toContain("other numbers");
    await drop(page, { "cave.csv": CAVE.replace("35", "50") });
    await tab(page, "Session");
    await room.getByText("The bestiary cave.csv has other numbers for Ogre than this room.").waitFor();
    await press(room, "Use the bestiary's");
    await room.getByText(/50 HP/).waitFor();
    expect(await room.innerText()).not.toContain("other numbers");
  });
}
