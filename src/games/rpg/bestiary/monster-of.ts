// One written monster as the game's schema takes it.

import { InputError } from "../../../engine/errors.ts";
import { nearest, quoted } from "../../../engine/suggest.ts";
import { validate } from "../../../engine/validate.ts";
import { type Ability, findAbility, unknownAbility } from "../ability.ts";
import { type Monster, monsterSchema, SIZES, splitNames } from "../monster.ts";
import { leftOutOf, refuseUnarmed } from "./account.ts";
import { roundOfActions } from "./actions.ts";
import type { AcDirection } from "./armor-class.ts";
import { asideCalled, topicOf, wordsIn } from "./asides.ts";
import { conductIn } from "./conduct.ts";
import { armorFrom, hpOf, isOldSchool, textOf } from "./convert.ts";
import { type ConvertedDamage, damageOf, damageOfRound } from "./damage.ts";
import type { Aside, Stat, Written } from "./stats.ts";
import type { SystemName } from "./systems.ts";
import { Unreadable } from "./unread.ts";

/** What reading one monster needs to know of its file and scenario. */
export interface Context {
  direction: AcDirection | undefined;
  system: SystemName | undefined;
  /** The stats that some monster in the file has. */
  given: ReadonlySet<string>;
  /** Whether all the damage in the file is dice, so that a blank is a gap rather than +0. */
  hasOnlyDice: boolean;
  /** Whether some of it is the game's own modifier, with no note. */
  hasModifiers: boolean;
  abilities: readonly Pick<Ability, "name" | "aliases">[];
}

/** Stats that have a default, so that a misspelling would otherwise pass unseen. */
const OPTIONAL: Stat[] = ["damage", "armor", "abilities", "traits", "count"];
const ATTACK_STATS: Stat[] = ["attacks", "damage", "damageModifier"];
const ARMOR_STATS: Stat[] = ["ac", "aac", "dac", "armor"];

function refuseMisspelling({ stats, others }: Written, suspects: readonly Stat[]): void {
  const absent = suspects.filter((stat) => stats[stat] === undefined);
  for (const { label } of others) {
    const meant = label && !topicOf(label) && nearest(label, absent);
    if (meant) throw new Unreadable("heading", `${quoted(label)} is not a stat. Did you mean "${meant}"?`);
  }
}

/**
 * An old-school monster has no default AC: where others in its file have one, a blank is a gap.
 * Nor does any monster get the default while a column that was not understood seems to hold the stat.
 */
function refuseUnarmored({ stats, others }: Written, { given }: Context): void {
  if (ARMOR_STATS.some((stat) => stats[stat] !== undefined)) return;
  const isInFile = ARMOR_STATS.some((stat) => given.has(stat));
  if (isInFile && isOldSchool(stats)) throw new Unreadable("noArmor", "It has no AC, though others in the file have.");
  const likely = others.find(({ label = "", form }) => !form && /armou?r|\bac\b|^defen[cs]e$/i.test(label));
  if (likely && !isInFile)
    throw new Unreadable("heading", `${quoted(likely.label)} is not a stat. Call it armor or AC, or remove it.`);
}

/** Fantasy Statblocks lets a monster take its stats from another, which may be in no file at all. */
function refuseDerived({ others }: Written): void {
  const parent = wordsIn(asideCalled(others, /^extends$/)?.value);
  if (parent) throw new Unreadable("entry", `It takes stats from ${quoted(parent)}. Give them in full.`);
}

/** Its damage from its attacks or else its actions. */
function armed(written: Written, { system, given, hasModifiers }: Context, isForeign: boolean): ConvertedDamage {
  const { stats, others } = written;
  if (ATTACK_STATS.some((stat) => stats[stat] !== undefined)) return damageOf(written, system, hasModifiers);
  const actions = asideCalled(others, /^actions?$/);
  const round = actions && roundOfActions(actions.value, system);
  if (round) return damageOfRound({ ...round, actions });
  if (actions && isForeign && typeof actions.value === "object")
    throw new Unreadable(
      "noAttack",
      "It has no attack with damage among its actions. Give one, or write attacks: none.",
    );
  refuseMisspelling(written, ["damage"]);
  // In the game's own stats, a blank under the file's damage is +0.
  if (isForeign || !ATTACK_STATS.some((stat) => given.has(stat))) refuseUnarmed(written, isForeign);
  return damageOf(written, system, hasModifiers);
}

/** Books abbreviate: `L (9' tall)`. */
function sizeIn(text: string): string | undefined {
  const [word] = text.toLowerCase().split(/[ (]/);
  return (
    SIZES.find((size) => size === word || size[0] === word) ??
    (/^(gargantuan|colossal|g)$/.test(word) ? "huge" : undefined)
  );
}

const ITEMS = /[,;\n](?![^()]*\))/;

/** In text, a list of abilities may hold any power; those with no definition stay among what is left out. */
export function namesListed({ label = "", value, form }: Aside): string[] {
  const isList = form !== undefined && /^(special )?(abilities|traits)$/i.test(label);
  return isList
    ? wordsIn(value)
        .replace(/\.$/, "")
        .split(ITEMS)
        .map((name) => name.trim())
    : [];
}

/** Another game's powers that this one lacks go to the final check. In this game's own terms, an unknown one is a fault. */
function characterOf(
  { stats, others }: Written,
  { abilities }: Context,
  isForeign: boolean,
): { kept: Written["stats"]; unknown: string[] } {
  const kept: Written["stats"] = { size: isForeign ? sizeIn(wordsIn(stats.size)) : stats.size };
  const unknown: string[] = [];
  for (const stat of ["traits", "abilities"] as const) {
    const text = isForeign ? [stats[stat]].flat().map(wordsIn).join("; ") : (textOf(stats, stat) ?? "");
    const items = isForeign ? text.split(ITEMS) : (splitNames(text) as string[]);
    const names = items.filter((name) => /[^\s–—-]/.test(name)).map((name) => name.trim());
    kept[stat] = names.filter((name) => findAbility(abilities, name));
    unknown.push(...names.filter((name) => !findAbility(abilities, name)));
  }
  if (unknown.length > 0 && !isForeign) throw new Unreadable("ability", unknownAbility(unknown[0], abilities));
  if (!isForeign && stats.abilities === undefined)
    kept.abilities = others.flatMap(namesListed).filter((name) => findAbility(abilities, name));
  return { kept, unknown };
}

export function monsterOf(entry: Written, name: string, context: Context): Monster {
  const { stats } = entry;
  refuseDerived(entry);
  const hp = hpOf(stats);
  const isForeign = isOldSchool(stats) || context.system !== undefined;
  // Other games' tables have many columns of their own.
  if (!isForeign) refuseMisspelling(entry, OPTIONAL);
  refuseUnarmored(entry, context);
  const damage = armed(entry, context, isForeign || context.hasOnlyDice || stats.hitDice !== undefined);
  const armor = armorFrom(stats, context.direction, damage.working !== undefined);
  const { kept, unknown } = characterOf(entry, context, isForeign);
  const others = [...entry.others, { label: "abilities", value: unknown }];
  const leftOut = leftOutOf({ ...entry, others }, damage, [kept.traits, kept.abilities].flat().map(String));
  const omitted = damage.leftOut.length > 0 ? ` (left out: ${damage.leftOut.join(", ").slice(0, 600)})` : "";
  const size = isForeign && !kept.size && wordsIn(stats.size).slice(0, 60);
  const workings = [
    hp.working,
    damage.working && damage.working + omitted,
    armor.working,
    size && `size ${size} → medium`,
  ];
  const optional = {
    conversion: workings.filter(Boolean).join("; ") || stats.conversion,
    leftOut: [stats.leftOut ?? [], leftOut].flat(2).join("; "),
  };
  const given = { name, count: stats.count, hp: hp.value, damage: damage.value, armor: armor.value, ...kept };
  try {
    return validate(monsterSchema, {
      ...given,
      ...Object.assign({}, ...entry.others.map(conductIn).reverse()),
      ...Object.fromEntries(Object.entries(optional).filter(([, text]) => text)),
    });
  } catch (error) {
    throw error instanceof InputError ? new Unreadable("value", error.message) : error;
  }
}
