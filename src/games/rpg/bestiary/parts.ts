// Stats that come in parts: `{ name: claw, count: 2, damage: 1d4 }`, or columns "Attack 1" and "Damage 1".

import { isKeyed, type Keyed } from "../../../engine/paths.ts";
import { foldHeading } from "../../../read/table/headings.ts";
import type { Aside, Written } from "./stats.ts";

type Stats = Written["stats"];

/** The value under the first of `names` that is there. */
function partOf(whole: Keyed, ...names: string[]): string | undefined {
  const parts = new Map(Object.entries(whole).map(([key, value]) => [foldHeading(key), value]));
  const found = names.map((name) => parts.get(name)).find((value) => value != null && value !== "");
  return typeof found === "string" || typeof found === "number" ? String(found) : undefined;
}

const DAMAGE_BONUS = ["damagebonus", "damagemodifier", "damagemod", "dmgbonus", "dmgmod"];

/** Dice with the bonus that another key gives, unless they have one already, as a flat figure or a 3-8 may. */
export function withBonus(dice: string | undefined, bonus: unknown): string | undefined {
  const points = Number(bonus);
  return dice && points && !/\d ?[+-] ?\d+(?![\dd])/i.test(dice.replace(/^\d+-\d+/, "0"))
    ? dice.replace(/\d*d\d+|^1-\d+/i, `$&${points > 0 ? "+" : ""}${points}`)
    : dice;
}

/** `{ dice: 1d10, bonus: 4 }`, `{ count: 3, die: d6 }`. */
export function nestedDamage(damage: Keyed): string | undefined {
  const count = partOf(damage, "count", "number", "num") ?? "";
  const die = partOf(damage, "die")?.replace(/^\d+$/, "d$&");
  const dice = (partOf(damage, "dice") ?? die ?? partOf(damage, "value", "formula"))?.replace(/^(?=d\d)/i, count);
  return withBonus(dice, partOf(damage, "bonus", "modifier", "mod", "plus", ...DAMAGE_BONUS));
}

/** `2 × claw (1d4 + poison)`, if the attack's damage has a key of its own. */
function attackText(attack: Keyed): string | undefined {
  const dice = isKeyed(attack.damage)
    ? nestedDamage(attack.damage)
    : partOf(attack, "damage", "dmg", "damagedice", "dice");
  const [damage, effect] = [withBonus(dice, partOf(attack, ...DAMAGE_BONUS)), partOf(attack, "effect", "special")];
  const count = partOf(attack, "count", "number", "num", "times", "quantity", "qty");
  const name = partOf(attack, "name", "attack", "weapon", "type") ?? "attack";
  return (damage ?? effect) && `${count ? `${count} × ` : ""}${name} (${damage ?? effect})`;
}

/** A list of attacks as text, with what else its keys say. One that is told in sentences is a list of actions. */
function unnestedAttacks(given: unknown): { attacks?: unknown[]; others: Aside[] } {
  // Lists within the list are rounds to choose between.
  if (
    Array.isArray(given) &&
    given.length > 0 &&
    given.every((round) => Array.isArray(round) && round.every(isKeyed))
  ) {
    const rounds = given.map(unnestedAttacks);
    const texts = rounds.flatMap(({ attacks }) => (attacks ? `[${attacks.join(", ")}]` : []));
    return {
      attacks: texts.length > 0 ? [texts.join(" or ")] : undefined,
      others: rounds.flatMap(({ others }) => others),
    };
  }
  const items = [given].flat();
  const attacks = items.map((item) => (isKeyed(item) ? attackText(item) : item));
  if (attacks.includes(undefined) || /\bhit: ?\d|\bmultiattack|"damage_bonus"/i.test(JSON.stringify(given)))
    return { others: [{ label: "actions", value: given }] };
  const others = items.flatMap((item, i) =>
    Object.entries(isKeyed(item) ? item : {})
      .flatMap(([label, value]) =>
        label === "damage" && isKeyed(value) ? Object.entries(value) : [[label, value] as const],
      )
      .filter(([, value]) => value != null && !String(attacks[i]).includes(String(value)))
      .map(([label, value]): Aside => ({ label, value, form: "labelled" })),
  );
  return { attacks, others };
}

/** Of a list such as the SRD's `[{ type: natural, value: 13 }]`, the first is the usual one. */
function unnestedAc(ac: Keyed): Stats {
  const [aac, dac] = [partOf(ac, "ascending", "asc", "aac"), partOf(ac, "descending", "desc", "dac")];
  return aac ? { aac } : dac ? { dac } : { ac: partOf(ac, "value", "ac", "total", "base") ?? ac };
}

const isNested = (value: unknown): boolean => [value].flat().some((item) => typeof item === "object");

/** Nested stats of JSON and YAML as the text that a book would have. What has no such text is set aside. */
export function unnested({ ac, attacks, ...given }: Stats): Pick<Written, "stats" | "others"> {
  const [first] = [ac].flat();
  const stats: Stats = { ...given, ...(isKeyed(first) ? unnestedAc(first) : ac !== undefined && { ac }) };
  const others: Aside[] = [];
  if (isKeyed(stats.hp)) stats.hp = partOf(stats.hp, "average", "avg", "max", "value") ?? stats.hp;
  if (isKeyed(stats.armor)) stats.armor = partOf(stats.armor, "value") ?? stats.armor;
  if (isKeyed(stats.damage)) stats.damage = nestedDamage(stats.damage) ?? stats.damage;
  if (isKeyed(given.damage) && stats.damage !== given.damage)
    others.push({ value: Object.values(given.damage).filter((part) => !`${stats.damage}`.includes(`${part}`)) });
  for (const stat of ["traits", "abilities", "statLine"] as const) {
    const isText =
      stat === "statLine"
        ? typeof stats[stat] === "string"
        : !isNested(stats[stat]) && !/[.:] |<\w/.test(`${stats[stat]}`);
    if (stats[stat] === undefined || isText) continue;
    others.push({ label: stat === "statLine" ? "stats" : stat, value: stats[stat], form: "labelled" });
    delete stats[stat];
  }
  const listed = attacks === undefined ? { others: [] } : unnestedAttacks(attacks);
  return {
    stats: listed.attacks?.length ? { ...stats, attacks: listed.attacks } : stats,
    others: [...listed.others, ...others],
  };
}

const NUMBERED = /^(?:(attack|att|atk)|damage|dmg|dam)#?(\d)$/;

/** The attacks that numbered columns or keys hold, and the columns that are left. */
export function withNumbered({ stats, others }: Pick<Written, "stats" | "others">): Pick<Written, "stats" | "others"> {
  const attacks: { name?: unknown; damage?: unknown }[] = [];
  const left: Aside[] = [];
  for (const aside of others) {
    const { label = "", value } = aside;
    const [, isName, number] = foldHeading(label).match(NUMBERED) ?? [];
    if (!number) left.push(aside);
    else if (value != null && !/^[-–—]?$/.test(String(value)))
      attacks[Number(number)] = { ...attacks[Number(number)], [isName ? "name" : "damage"]: value };
  }
  if (attacks.length === 0) return { stats, others: left };
  // The first pair of columns often has no number.
  const { attacks: name, damage, ...rest } = stats;
  if (!attacks[1] && (name ?? damage) !== undefined) attacks[1] = { name, damage };
  else left.push({ value: [name, damage] });
  const texts = attacks.flatMap((each) => (each.damage ? `${each.name ?? "attack"} (${each.damage})` : each.name));
  return { stats: { ...rest, attacks: texts }, others: left };
}
