// An ability as it is played: a time, and a list of effects that each do one thing to someone. Every shorthand and
// default of the language is spelled out here, so the rules and the tactics know only this form.

import type { Amount } from "../amount.ts";
import type { Unit } from "../card.ts";
import type { Ability, AttackProfile, Change, Step, When, Whom } from "./schema.ts";

export type Distance = number | "full" | "half";

/** What an attack adds to the card's weapons, or has in their place. */
export interface Attacking {
  profile?: AttackProfile;
  reroll: number;
  pierce: number;
  area: number;
}

interface Common {
  /** The ability's name. */
  name: string;
  whom: Whom;
  /** Infinity if there is no limit. */
  range: number;
  /** In activations of whoever is affected. Infinity is the rest of the battle. */
  lasts: number;
  /** The only weapon that it goes with: melee, ranged or a name. */
  weapon: string | undefined;
}

type What =
  | { what: "move"; distance: Distance }
  /** An answer is an attack that a hit or a removal sets off. */
  | { what: "attack"; attacking: Attacking; isAnswer: boolean }
  | { what: "damage" | "heal"; amount: Amount }
  | { what: "push"; inches: number }
  /** `stride` is a further move that is measured by the card's own. */
  | { what: "change"; change: Change; stride?: Distance }
  | { what: "place"; card: Unit };

export type Effect = Common & What;
export type EffectOf<Kind extends Effect["what"]> = Effect & { what: Kind };

export interface Rule {
  name: string;
  when: When;
  effects: Effect[];
  weapon: string | undefined;
  /** Infinity if there is no limit. */
  uses: number;
  perTurn: number;
  roll: number | undefined;
}

export const whenOf = ({ when, passive }: Ability): When => when ?? (passive ? "always" : "action");
export const stepsOf = (ability: Ability): Step[] => [ability, ...(ability.also ?? [])];

export const isFriendly = (whom: Whom | undefined): boolean =>
  whom === "friend" || whom === "friends" || whom === "wounded";

export const isAtHit = (when: When): boolean => when === "on-hit" || when === "when-hit";

/** What an ability's `weapon` picks out: the hit that sets it off; or else its attack; or else the weapons it changes. */
export function weaponIsFor(ability: Ability): "hit" | "attack" | "change" {
  if (isAtHit(whenOf(ability))) return "hit";
  return stepsOf(ability).some(({ attack }) => attack === true) ? "attack" : "change";
}

/** Every effect has every key, in one order. V8 gives each spread object a layout of its own, which would slow a battle. */
function effectOf(common: Common, what: What, more: Partial<Common>): Effect {
  const none = undefined;
  const blank = {
    name: none,
    whom: none,
    range: Infinity,
    lasts: none,
    weapon: none,
    what: none,
    distance: none,
    attacking: none,
    isAnswer: none,
    amount: none,
    inches: none,
    change: none,
    stride: none,
    card: none,
  };
  return Object.assign(blank as object, common, what, more);
}

/** With `always`, the keys of an action stand for changes. */
function lastingEffects(step: Step, common: Common): Effect[] {
  const { move, reroll = 0, pierce = 0, area = 0, guard = 0, change = {}, whom = "self" } = step;
  const sum = {
    ...change,
    reroll: reroll + (change.reroll ?? 0),
    pierce: pierce + (change.pierce ?? 0),
    area: Math.max(area, change.area ?? 0),
    defense: guard + (change.defense ?? 0),
  };
  return [effectOf(common, { what: "change", change: sum, stride: move }, { whom, lasts: Infinity })];
}

/** The effects of one of an ability's steps, in the order in which they happen. */
export function effectsOf(ability: Ability, step: Step): Effect[] {
  const { name, weapon } = ability;
  const { whom, range = Infinity, move, attack, damage, heal, push, change, guard, place } = step;
  const when = whenOf(ability);
  const common: Common = {
    name,
    whom: "self",
    range,
    lasts: 0,
    weapon: weaponIsFor(ability) === "change" ? weapon : undefined,
  };
  if (when === "always") return lastingEffects(step, common);
  const lasts = step.lasts === "battle" ? Infinity : step.lasts;
  const ours = whom && isFriendly(whom) ? whom : "self";
  const effects: Effect[] = [];
  const add = (what: What, to: Whom, more: Partial<Common> = {}): void => {
    effects.push(effectOf(common, what, { whom: to, ...more }));
  };
  if (move) add({ what: "move", distance: move }, ours);
  if (attack) {
    const profile = attack === true ? undefined : attack;
    const most = (key: "reroll" | "pierce" | "area"): number => step[key] ?? profile?.[key] ?? 0;
    const attacking = { profile, reroll: most("reroll"), pierce: most("pierce"), area: most("area") };
    const what: What = { what: "attack", attacking, isAnswer: isAtHit(when) || when === "on-removal" };
    // An attack on a target reaches as far as its weapon does: `range` is then for the other effects.
    if (whom === "enemies") add(what, whom, { weapon });
    else add(what, "target", { weapon, range: Infinity });
  }
  if (damage) add({ what: "damage", amount: damage }, whom ?? "target", { lasts: lasts ?? 0 });
  if (push) add({ what: "push", inches: push }, whom ?? "target");
  if (heal) add({ what: "heal", amount: heal }, whom ?? (step.range ? "wounded" : "self"), { lasts: lasts ?? 0 });
  if (change) add({ what: "change", change }, whom ?? "self", { lasts: lasts ?? 1 });
  if (guard) add({ what: "change", change: { defense: guard } }, ours, { lasts: lasts ?? 1 });
  if (place) {
    const { count = 1, ...card } = place;
    for (let i = 0; i < count; i++) add({ what: "place", card }, "self");
  }
  return effects;
}

// Miniatures with the same ability must share its effects, as that is how two banners are known not to add up.
const rules = new WeakMap<Ability, Rule>();

export function ruleOf(ability: Ability): Rule {
  const known = rules.get(ability);
  if (known) return known;
  const { name, weapon, uses = Infinity, perTurn = Infinity, roll } = ability;
  const effects = stepsOf(ability).flatMap((step) => effectsOf(ability, step));
  const rule = { name, when: whenOf(ability), effects, weapon, uses, perTurn, roll };
  rules.set(ability, rule);
  return rule;
}

/** 1 if an effect does nothing but help its own side or hinder the enemy, −1 for the reverse, 0 if it may do either. */
export function leaningOf(effect: Effect): number {
  if (effect.what === "attack" || effect.what === "place") return 1;
  if (effect.what === "move" || effect.what === "push" || effect.whom === "everyone") return 0;
  const ours = effect.whom === "target" || effect.whom === "enemies" ? -1 : 1;
  if (effect.what !== "change") return effect.what === "heal" ? ours : -ours;
  const signs = Object.values(effect.change).map((by) => (by === false ? -1 : Math.sign(Number(by))));
  return ours * (Number(signs.includes(1) || Boolean(effect.stride)) - Number(signs.includes(-1)));
}
