// Heroes and rooms in a line each, as a GM needs them at the table.

import { signed } from "../../../dice/modifier.ts";
import { formatPercent } from "../../../report/figures.ts";
import { capitalised } from "../../../report/rows-table.ts";
import type { Hero } from "../hero.ts";
import { modifierOf } from "../matchup.ts";
import type { Monster } from "../monster.ts";
import { held } from "../roll.ts";
import type { RpgRulings } from "../rulings.ts";
import type { Surprise } from "../surprise.ts";
import { CHECK_RESULTS, type Check, type Consequence, isRoller, type Room } from "./room.ts";

const joined = (parts: readonly unknown[], joiner = ", "): string =>
  parts.filter((part) => typeof part === "string" && part).join(joiner);

export function heroLine(hero: Hero): string {
  const { hp, hurt, armor, shield, origin, stance, roll, skills = [], abilities = [] } = hero;
  return joined([
    `${hurt ? `${hp - hurt} of ` : ""}${hp} HP`,
    `roll ${signed(held(modifierOf(hero)))}${roll === "normal" ? "" : ` with ${roll}`}`,
    `armor ${armor + Number(shield)}`,
    origin,
    stance !== "normal" && `${stance} stance`,
    ...abilities,
    skills.length > 0 && `skilled in ${skills.join(" and ")}`,
  ]);
}

function monsterLine(
  { name, count, hp, damage, armor, traits, abilities, morale, leader, arrives = 1 }: Monster,
  hasScores: boolean,
): string {
  const stats = joined([
    `${hp} HP`,
    `damage ${signed(damage)}`,
    `armor ${armor}`,
    ...traits,
    ...abilities,
    hasScores && morale && `morale ${morale}`,
    leader && "leader",
    arrives > 1 && `from round ${arrives}`,
  ]);
  return `${count > 1 ? `${count} × ` : ""}${name} (${stats})`;
}

const surpriseInWords = (side: Surprise): string => (side === "none" ? "no surprise" : `${side} have surprise`);

function consequenceInWords({ damage, ignoresArmor, injury, everyHero, surprise, avoid }: Consequence): string {
  const harm = joined(
    [damage && `${damage} damage${ignoresArmor ? " past armor" : ""}`, injury && "an injury"],
    " and ",
  );
  const fight = avoid ? "no fight" : surprise && surpriseInWords(surprise);
  return joined([harm && `${harm}${everyHero ? " to all" : ""}`, fight]) || "nothing";
}

const ROLLERS: Record<string, string> = { best: "the best hero", random: "a random hero", each: "each hero" };
const TOTALS = { miss: "6 or less", partial: "7–9", success: "10+" };

function checkLine(check: Check): string {
  const { who, skill, modifier, roll } = check;
  const how = joined([skill, modifier !== 0 && `at ${signed(modifier)}`, roll !== "normal" && `with ${roll}`], " ");
  const results = CHECK_RESULTS.map(
    (result) => check[result] && `on ${TOTALS[result]}, ${consequenceInWords(check[result])}`,
  );
  return `${joined([isRoller(who) ? ROLLERS[who] : who, "rolls", how], " ")}: ${joined(results, "; ")}`;
}

/** A line for each thing in the room, in the order that it is played. */
export function roomLines(
  { chance, skipBelow, check, monsters = [], surprise, rest }: Room,
  rulings: RpgRulings,
): string[] {
  const terms = joined([
    chance < 1 && `met ${formatPercent(chance, 0)} of the time`,
    skipBelow && `skipped under ${formatPercent(skipBelow, 0)} of the party's HP`,
    monsters.length > 0 && surprise !== "none" && surpriseInWords(surprise),
  ]);
  const sentences = (...parts: unknown[]): string[] =>
    parts.flatMap((part) => (typeof part === "string" && part ? capitalised(part) : []));
  return [
    ...sentences(terms, check && checkLine(check)),
    ...monsters.map((monster) => monsterLine(monster, rulings.morale === "score")),
    ...sentences(rest && "a long rest"),
  ];
}
