// What a player reads off a card: how it fights, how far it reaches, how much it matters.

import { type Effect, isFriendly, type Rule } from "../abilities/effects.ts";
import { meanOf } from "../amount.ts";
import { against, rollNeeded } from "../attack.ts";
import type { Unit } from "../card.ts";
import { TOLERANCE } from "../geometry.ts";
import { type Action, ARMS_LENGTH, isWeapon, type Kit, kitOf, type Strike, strikesOf } from "../kit.ts";
import type { Menu } from "./menu.ts";

export interface Profile {
  /** Actions that move and do not attack, the longest and surest first. */
  movers: Action[];
  /** Actions that attack: those made standing, the strongest first, and then charges. */
  attackers: Action[];
  /** Actions that do not attack a target, and do more than move. */
  supports: Action[];
  /** An action that does all that its Move and then its Attack would. */
  charge: Action | undefined;
  /** The weapon that it manoeuvres for. */
  main: Strike | undefined;
  /** That weapon's range, or with none, that of whatever else it has against enemies. It is 0 only if it has nothing. */
  range: number;
  /** For `naive`, the range of the first listed of its strongest weapons. */
  firstRange: number | undefined;
  /** How far away an enemy can stand and still be attacked in one activation. */
  reach: number;
  /** The inches that it can cover in an activation. */
  pace: number;
  /** Of two miniatures that face each other, the one with less of this has to come: reach, and then pace. */
  initiative: number;
  /** What it can expect to do in an activation, as damage: what the enemy gains by removing it. */
  threat: number;
  /** The part of that which is help to friends, and how near they must be. */
  help: number;
  helpRange: number;
  /** `help` as a share of `threat`. */
  helpShare: number;
  /** Whether an action of its own can move or place anyone, beyond the move that the action starts with. */
  isShifting: boolean;
  /** The first of those that have been drawn up so far. */
  menu: Menu | undefined;
}

/** A shooter attacks in turns that a fighter spends walking. */
const WORTH_OF_RANGE = 1.5;
const TYPICAL_DEFENSE = 4;
/** Even a harmless miniature has to be removed, or can hold a marker. */
const LEAST_THREAT = 0.05;
/** The activations for which a miniature fights, once it has begun to. */
export const LIFE = 2.5;
/** How many are near, for an effect on all who are. */
const CROWD = 1.5;
/** The share of a miniature's worth that an inch of reach or pace adds. */
export const WORTH_OF_AN_INCH = 0.02;
/** An effect that needs a hit, a wound or a spare action has its chance about this often. */
const NOW_AND_THEN = 0.5;

function damageOf({ tables, pierce, damage, max, area }: Strike): number {
  const worth = against(tables, TYPICAL_DEFENSE + pierce).mean * damage * (1 + area / 10);
  return max > ARMS_LENGTH ? worth * WORTH_OF_RANGE : worth;
}

interface Formed {
  kit: Kit;
  profile: Profile;
}

const unblocked = ({ kit }: Formed): number => rollNeeded(kit.defense) - 1;
const mobility = ({ kit, profile }: Formed): number => profile.reach + profile.pace + Number(kit.isFlying);

/** By what share a change makes a miniature better at each thing. */
export interface Gain {
  striking: number;
  blocking: number;
  moving: number;
}

export const NO_GAIN: Gain = { striking: 0, blocking: 0, moving: 0 };

export function gainOf(before: Formed, after: Formed): Gain {
  return {
    striking: after.profile.threat / before.profile.threat - 1,
    blocking: 1 - unblocked(after) / unblocked(before),
    moving: WORTH_OF_AN_INCH * (mobility(after) - mobility(before)),
  };
}

const TYPICAL: Unit = {
  name: "Typical",
  move: 6,
  skill: 4,
  defense: TYPICAL_DEFENSE,
  health: 6,
  actions: 2,
  weapons: [{ name: "Weapon", range: [0, 1], attacks: 3, damage: 2 }],
  abilities: [],
};

function formed(card: Unit, changes: Kit["changes"] = []): Formed {
  const kit = kitOf(card, [], "stacks", changes);
  return { kit, profile: profileOf(kit) };
}

/** The good that an effect does to a typical miniature, as damage undone. */
function typicalGood(effect: Effect, kit: Kit): number {
  const times = Math.max(1, Math.min(effect.lasts, LIFE));
  if (effect.what === "attack") return -Math.max(0, ...strikesOf(effect, kit).map(damageOf));
  if (effect.what === "damage") return -meanOf(effect.amount) * times;
  if (effect.what === "heal") return meanOf(effect.amount) * times * NOW_AND_THEN;
  if (effect.what === "place") return formed(effect.card).profile.threat * LIFE;
  if (effect.what !== "change") return 0;
  const before = formed(TYPICAL);
  const { striking, blocking, moving } = gainOf(before, formed(TYPICAL, [{ ...effect, weapon: undefined }]));
  return before.profile.threat * (striking + blocking + moving) * times;
}

const isHostile = ({ whom }: Effect): boolean => whom === "target" || whom === "enemies" || whom === "everyone";

function typicalWorth(effect: Effect, kit: Kit): number {
  const crowd = effect.whom === "friends" || effect.whom === "enemies" ? CROWD : 1;
  return typicalGood(effect, kit) * crowd * (isHostile(effect) ? -1 : 1);
}

/** That a rule makes its roll. */
export const chanceOf = (rule: Rule | undefined): number =>
  rule?.roll === undefined ? 1 : (7 - rollNeeded(rule.roll)) / 6;

/** The share of a miniature's activations in which a rule has a use left and makes its roll. */
function availability(rule: Rule | undefined): number {
  if (!rule) return 1;
  return Math.min(1, rule.uses / (LIFE + 1)) * chanceOf(rule);
}

const HOW_OFTEN: Record<Rule["when"], number> = {
  action: 0,
  always: 1 / LIFE,
  "turn-start": 1,
  "turn-end": 1,
  "on-hit": NOW_AND_THEN,
  // What hurts the attacker is no reason to attack sooner, and is weighed with each attack.
  "when-hit": 0,
  "on-removal": 0,
  deployment: 0,
};

/** Adds to the profile's threat and help. What a miniature does for itself makes it last, but no more of a threat. */
function addEffects(profile: Profile, kit: Kit, effects: readonly Effect[], times: number): void {
  for (const effect of effects) {
    if (effect.whom === "self" && effect.what !== "place") continue;
    const worth = Math.max(0, times * typicalWorth(effect, kit));
    profile.threat += worth;
    if (isFriendly(effect.whom) && worth > 0) {
      profile.help += worth;
      profile.helpRange = Math.min(profile.helpRange, effect.range);
    }
  }
}

/** Of equals the first, unless another reaches all that it does and more. */
function strongest(strikes: readonly Strike[]): Strike {
  let best = strikes[0];
  for (let i = 1; i < strikes.length; i++) {
    const other = strikes[i];
    const lead = damageOf(other) - damageOf(best);
    const isWider = other.min <= best.min && other.max >= best.max && other.max - other.min > best.max - best.min;
    if (lead > 0 || (isWider && lead > -1e-9)) best = other;
  }
  return best;
}

const firstStrongest = (strikes: readonly Strike[]): Strike =>
  strikes.reduce((best, other) => (damageOf(other) > damageOf(best) ? other : best));

/** Its threat by its plain Attack alone. */
export const plainThreatOf = ({ attack }: Kit): number => LEAST_THREAT + Math.max(0, ...attack.strikes.map(damageOf));

/** The farthest that a miniature can go by its moves before `action`, and by that. */
export function travelWith(action: Action, movers: readonly Action[], unspent: number, actions: number): number {
  let inches = action.move;
  for (let i = 0, spare = actions - 1; i < movers.length && spare > 0; i++) {
    if ((unspent & ~action.spends & movers[i].bit) === 0) continue;
    inches += movers[i].move;
    spare--;
  }
  return inches;
}

function addReach(profile: Profile, { actionLimit, rules }: Kit): void {
  const { attackers, movers, main } = profile;
  for (let i = 0; i < movers.length && i < actionLimit; i++) profile.pace += movers[i].move;
  for (const action of attackers)
    for (const { max } of action.strikes)
      profile.reach = Math.max(profile.reach, travelWith(action, movers, ~0, actionLimit) + max);
  if (main) profile.range = Math.max(TOLERANCE, main.max);
  else {
    const hostile = rules.flatMap(({ effects }) => effects.filter((each) => isHostile(each) && each.range < Infinity));
    profile.range = Math.max(0, ...hostile.map(({ range }) => Math.max(TOLERANCE, range)));
    if (hostile.length > 0) profile.reach = profile.range + (actionLimit > 1 ? (movers[0]?.move ?? 0) : 0);
  }
  profile.initiative = profile.reach + profile.pace / 1000;
}

/** It is taken to spend its actions on the first of its attacks, and then on its supports. */
function addThreat(profile: Profile, kit: Kit): void {
  const { main } = profile;
  let unspent = ~0;
  let actionsLeft = kit.actionLimit;
  for (const action of profile.attackers.concat(profile.supports)) {
    if (actionsLeft === 0 || (unspent & action.bit) === 0) continue;
    unspent &= ~action.spends;
    actionsLeft--;
    const often = availability(action.rule);
    addEffects(profile, kit, action.effects, often * (action.strikes.length > 0 ? NOW_AND_THEN : 1));
    if (action.strikes.length > 0) profile.threat += often * damageOf(strongest(action.strikes));
  }
  for (const rule of kit.rules) {
    const isIdle = rule.when === "on-hit" && !(main && isWeapon(main.weapon, main.printed, rule.weapon));
    if (!isIdle && HOW_OFTEN[rule.when] > 0)
      addEffects(profile, kit, rule.effects, HOW_OFTEN[rule.when] * availability(rule));
  }
}

function isPlainCharge({ opening, move, strikes, effects, rule }: Action, kit: Kit): boolean {
  const isSame = (strike: Strike, i: number): boolean =>
    strike.weapon === strikes[i].weapon &&
    strike.tables === strikes[i].tables &&
    strike.pierce === strikes[i].pierce &&
    strike.area === strikes[i].area;
  return (
    move > 0 &&
    move >= kit.move.move &&
    opening.length + effects.length === 0 &&
    availability(rule) === 1 &&
    kit.attack.strikes.length === strikes.length &&
    kit.attack.strikes.every(isSame)
  );
}

/** A move that fails loses its inches, and the plan that counted on them. */
const worthOfMove = ({ move, rule }: Action): number => move * chanceOf(rule) ** 2;

const worthOfAttack = (action: Action): number => availability(action.rule) * damageOf(strongest(action.strikes));

const healing = ({ effects }: Action): number =>
  effects.reduce((sum, each) => sum + (each.what === "heal" ? meanOf(each.amount) : 0), 0);

const shifts = ({ what }: Effect): boolean => what === "move" || what === "push" || what === "place";

/** The weapons of its best attack. The card's own are taken as its plain Attack uses them. */
function mainWeaponsOf(attackers: readonly Action[], { attack }: Kit): readonly Strike[] | undefined {
  let best: Action | undefined;
  for (const action of attackers) {
    if (action !== attack && attack.strikes.some(({ weapon }) => weapon === action.strikes[0].weapon)) continue;
    if (!best || worthOfAttack(action) > worthOfAttack(best)) best = action;
  }
  return best?.strikes;
}

export function profileOf(kit: Kit): Profile {
  const movers: Action[] = [];
  const attackers: Action[] = [];
  const supports: Action[] = [];
  let isShifting = false;
  for (const action of kit.actions) {
    isShifting ||= action.effects.some(shifts);
    if (action.strikes.length > 0) attackers.push(action);
    else {
      if (action.move > 0) movers.push(action);
      if (action.effects.length > 0) supports.push(action);
    }
  }
  if (movers.length > 1) movers.sort((a, b) => worthOfMove(b) - worthOfMove(a));
  if (attackers.length > 1) attackers.sort((a, b) => a.move - b.move || worthOfAttack(b) - worthOfAttack(a));
  if (supports.length > 1) supports.sort((a, b) => healing(b) - healing(a));
  const weapons = mainWeaponsOf(attackers, kit);
  const profile: Profile = {
    movers,
    attackers,
    supports,
    charge: attackers.find((action) => isPlainCharge(action, kit)),
    main: weapons && strongest(weapons),
    range: 0,
    firstRange: weapons && firstStrongest(weapons).max,
    reach: 0,
    pace: 0,
    initiative: 0,
    threat: LEAST_THREAT,
    // V8 would compile every battle's code again on meeting the first fraction here.
    help: -0,
    helpRange: Infinity,
    helpShare: -0,
    isShifting,
    menu: undefined,
  };
  addReach(profile, kit);
  addThreat(profile, kit);
  profile.helpShare = profile.help / profile.threat;
  return profile;
}
