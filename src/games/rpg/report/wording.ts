// Phrases that the RPG's reports share. A swept Result's scenario lacks whatever differs between its rows.

import { signed } from "../../../dice/modifier.ts";
import type { Result, Row, Scalar } from "../../../engine/result.ts";
import { axesOf } from "../../../report/charts/rows-chart.ts";
import { type OwnWords, several } from "../../../report/circumstances.ts";
import { formatBrief, listed } from "../../../report/figures.ts";
import { wipeIn } from "../verdict.ts";

interface Entry {
  name?: string;
  count?: number;
  stance?: string;
  absent?: boolean;
}

const THE_MONSTERS = "the monsters";

const entriesOf = (given: unknown): Entry[] => (Array.isArray(given) ? given.filter(({ absent }) => !absent) : []);

/** The hero's name, if every row has a lone hero. */
export function loneHero({ scenario }: Result): string | undefined {
  const [first, second] = entriesOf(scenario.heroes);
  if (first?.count !== 1 || second) return undefined;
  return first.name && first.name !== "Hero" ? first.name : "the hero";
}

export const playsBestStance = ({ scenario }: Result): boolean =>
  entriesOf(scenario.heroes).length > 0 && entriesOf(scenario.heroes).every(({ stance }) => stance === "best");

/** "Bran dies", "someone in the party dies". */
export function someoneDies(result: Result): string {
  return `${loneHero(result) ?? "someone in the party"} dies`;
}

/** "the Orc", "the Ogre and 3 Goblins". */
export function theMonsters({ scenario }: Result): string {
  const entries = entriesOf(scenario.monsters);
  if (entries.length === 0 || entries.length > 3 || entries.some(({ name, count }) => !name || !count))
    return THE_MONSTERS;
  return listed(
    entries.map(({ name = "", count = 1 }) => {
      if (count !== 1) return several(count, name === "Monster" ? "monster" : name);
      return name === "Monster" ? "the monster" : /^(the|an?) /i.test(name) ? name : `the ${name}`;
    }),
  );
}

/** " with the Orc", unless the monsters differ between rows. */
export function withTheMonsters(result: Result): string {
  const monsters = theMonsters(result);
  return monsters === THE_MONSTERS ? "" : ` with ${monsters}`;
}

function rollInWords(roll: Scalar): string {
  const word = String(roll).toLowerCase();
  return word === "normal" ? "on a normal roll" : `with ${word}`;
}

/** "at +3 with advantage". */
export const modifierAndRoll: OwnWords = (varied) => {
  const [modifier, roll] = [varied("modifier"), varied("roll")];
  const size = Number(String(modifier).replace("−", "-"));
  return [
    modifier !== undefined && `at ${Number.isNaN(size) ? modifier : signed(size)}`,
    roll !== undefined && rollInWords(roll),
  ];
};

/** A party, an opponent or a day that is swept as a whole goes by the name that the scenario gave it. */
export const namedVariants: OwnWords = (varied) => {
  const [heroes, monsters, stance] = ["heroes", "monsters", "heroes.stance"].map(varied);
  const encounters = varied("encounters") ?? varied("rooms");
  return [
    heroes !== undefined && `playing "${heroes}"`,
    monsters !== undefined && `against "${monsters}"`,
    encounters !== undefined && `with "${encounters}"`,
    stance !== undefined && `at ${stance} stance`,
  ];
};

export function brief({ metrics }: Result, row: Row, name: string): string {
  return formatBrief(row.metrics[name], metrics[name]);
}

export const butForEscapes = ({ metrics }: Row): string => (metrics.overrun ? " but those who escape" : "");

/** ", and all do in 3%", to follow the chance that someone dies. */
export function allDie(result: Result, row: Row, preposition = "in"): string {
  if (loneHero(result)) return "";
  return `, and all${butForEscapes(row)} do ${preposition} ${brief(result, row, wipeIn(row.metrics))}`;
}

/** The one path that a Result sweeps, if there is just one. */
export function onlyAxis({ rows }: Result): string | undefined {
  const axes = axesOf(rows);
  return axes.length === 1 ? axes[0].key : undefined;
}

export function metricsStarting({ metrics }: Result, prefix: string): string[] {
  return Object.keys(metrics).filter((name) => name.startsWith(prefix));
}
