// A card made ready to play: its actions, with every ability, change and ruling worked in.

import { InputError } from "../../engine/errors.ts";
import { quoted } from "../../engine/suggest.ts";
import { findAbility } from "../../pricing/game/abilities.ts";
import { isSameName } from "../../pricing/game/card.ts";
import { type Attacking, type Distance, type Effect, type EffectOf, type Rule, ruleOf } from "./abilities/effects.ts";
import type { Ability, Change } from "./abilities/schema.ts";
import { amountPlus, meanOf } from "./amount.ts";
import { type AttackTable, attackTables, type Volley } from "./attack.ts";
import type { Unit, Weapon } from "./card.ts";
import { actionsOf } from "./kit-actions.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";
import type { SkirmishRulings } from "./rulings.ts";
import { sharesOf } from "./shares.ts";

/** One weapon, as one action uses it. */
export interface Strike {
  weapon: string;
  min: number;
  max: number;
  /** Its maximum before any change, which says whether it is for melee. */
  printed: number;
  /** For each wound that its tables count. */
  damage: number;
  pierce: number;
  area: number;
  volley: Volley;
  tables: AttackTable[];
  /** What it can expect to take of each target: see `placeOf`. */
  shares: Float64Array;
}

export interface Action {
  name: string;
  /** Its place among the kit's actions, which is the same whatever changes the card is under. */
  index: number;
  /** Its own bit in a set of the card's actions. */
  bit: number;
  /** The actions that can no longer be taken after it: itself, as none may be repeated, and any that it replaces. */
  spends: number;
  /** None for Move and Attack. */
  rule: Rule | undefined;
  /** What it does to itself before an attack, as in taking aim. Its move and its strikes allow for that. */
  opening: Effect[];
  /** The move that it then makes. */
  move: number;
  /** The weapons that it may then attack a target with. None if it makes no such attack. */
  strikes: Strike[];
  /** All that follows. */
  effects: Effect[];
}

export interface Kit {
  card: Unit;
  /** The card's, as changed. */
  defense: number;
  actionLimit: number;
  isFlying: boolean;
  move: Action;
  attack: Action;
  /** Move, Attack, then each ability that takes an action. */
  actions: Action[];
  /** The rules of all its abilities; and those of them that happen by themselves at some moment. */
  rules: Rule[];
  triggers: Rule[];
  /** The changes that it is under, its own passive ones first. */
  changes: EffectOf<"change">[];
  /** The changes that it spreads around it. */
  auras: EffectOf<"change">[];
  /** Whether any of its abilities places a miniature. */
  places: boolean;
}

/** A weapon that reaches no farther than this is for melee. */
export const ARMS_LENGTH = 3;

export function canHurt({ attacks, damage }: Pick<Weapon, "attacks" | "damage">): boolean {
  return meanOf(attacks) > 0 && meanOf(damage) > 0;
}

/** Whether a weapon of this name and maximum range is the one that a rule is `limited` to, if it is. */
export function isWeapon(name: string, max: number, limited: string | undefined): boolean {
  if (limited === undefined || isSameName(name, limited)) return true;
  return isSameName(limited, max > ARMS_LENGTH ? "ranged" : "melee");
}

export function inchesOf(distance: Distance, fullMove: number): number {
  return distance === "full" ? fullMove : distance === "half" ? fullMove / 2 : distance;
}

type Changes = Kit["changes"];
export type Changed = Pick<Kit, "card" | "changes">;

export function totalOf(changes: Changes, stat: Exclude<keyof Change, "flying">): number {
  let total = 0;
  for (let i = 0; i < changes.length; i++) total += changes[i].change[stat] ?? 0;
  return total;
}

function strikeOf(weapon: Weapon, skill: number, attacking: Attacking, all: Changes): Strike {
  const min = weapon.range[0];
  const max = weapon.range[1];
  const changes = all.length > 0 ? all.filter((each) => isWeapon(weapon.name, max, each.weapon)) : all;
  const damage = amountPlus(weapon.damage, totalOf(changes, "damage"), SKIRMISH_LIMITS.damage);
  const volley = {
    dice: amountPlus(weapon.attacks, totalOf(changes, "attacks"), SKIRMISH_LIMITS.attacks),
    skill: skill - totalOf(changes, "skill"),
    rerolls: Math.max(0, attacking.reroll + totalOf(changes, "reroll")),
    wounds: typeof damage === "number" ? 1 : damage,
  };
  const tables = attackTables(volley);
  const perWound = typeof damage === "number" ? damage : 1;
  let { area } = attacking;
  for (let i = 0; i < changes.length; i++) area = Math.max(area, changes[i].change.area ?? 0);
  return {
    weapon: weapon.name,
    min,
    max: Math.max(min, Math.min(max, 1), max + totalOf(changes, "range")),
    printed: max,
    damage: perWound,
    pierce: attacking.pierce + totalOf(changes, "pierce"),
    area,
    volley,
    tables,
    shares: sharesOf(tables, perWound),
  };
}

/** The ways in which a card may make an attack: one for each weapon that it allows and that can do damage. */
export function strikesOf(effect: EffectOf<"attack">, { card, changes }: Changed): Strike[] {
  const { attacking, name } = effect;
  const { profile } = attacking;
  const weapons = profile ? [{ ...profile, name }] : card.weapons;
  const strikes: Strike[] = [];
  for (let i = 0; i < weapons.length; i++) {
    const weapon = weapons[i];
    if (canHurt(weapon) && (profile || isWeapon(weapon.name, weapon.range[1], effect.weapon)))
      strikes.push(strikeOf(weapon, profile?.skill ?? card.skill, attacking, changes));
  }
  return strikes;
}

function whatChanges({ change, stride }: EffectOf<"change">): string {
  const made = Object.entries(change).filter(([, by]) => by !== 0 && by !== undefined);
  return String([made.sort(), stride]);
}

/** An ability's change never adds to itself, even where it is written once for its bearer and once for friends. */
export const isUnder = ({ changes }: Changed, change: EffectOf<"change">): boolean =>
  changes.some(
    (other) =>
      other === change ||
      (other.name === change.name && other.whom !== change.whom && whatChanges(other) === whatChanges(change)),
  );

export function rulesOf(card: Unit, defined: readonly Ability[]): Rule[] {
  return card.abilities.map((name) => {
    const ability = findAbility(name, defined);
    if (!ability) throw new InputError(`${quoted(name)} is not a defined ability.`, { path: ["abilities"] });
    return ruleOf(ability);
  });
}

/** `imposed` are the changes that it is under for now, from conditions and auras. */
export function kitOf(card: Unit, rules: Rule[], charge: SkirmishRulings["charge"], imposed: Changes = []): Kit {
  const changes: Changes = [];
  const auras: Changes = [];
  const triggers: Rule[] = [];
  let places = false;
  for (let i = 0; i < rules.length; i++) {
    const rule = rules[i];
    if (rule.when !== "always" && rule.when !== "action") triggers.push(rule);
    for (let j = 0; j < rule.effects.length; j++) {
      const effect = rule.effects[j];
      places ||= effect.what === "place";
      if (rule.when === "always" && effect.what === "change") (effect.whom === "self" ? changes : auras).push(effect);
    }
  }
  for (let i = 0; i < imposed.length; i++) changes.push(imposed[i]);
  let isFlying: boolean | undefined;
  for (let i = 0; i < changes.length && isFlying !== false; i++) isFlying = changes[i].change.flying ?? isFlying;
  const actions = actionsOf(rules, { card, changes }, charge);
  return {
    card,
    defense: card.defense - totalOf(changes, "defense"),
    actionLimit: Math.max(0, card.actions + totalOf(changes, "actions")),
    isFlying: isFlying === true,
    move: actions[0],
    attack: actions[1],
    actions,
    rules,
    triggers,
    changes,
    auras,
    places,
  };
}
