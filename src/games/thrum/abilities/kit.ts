// A fighter's kit: its abilities with their numbers worked out, in the form that a bout's rules read.

import type { Art, Attribute } from "../arts.ts";
import type { Build } from "../build-schema.ts";
import { buildFighter, type Fighter, statedEffect } from "../fighters.ts";
import type { BoutRulings } from "../rulings.ts";
import { attributeOf, figureOf, trainingOf } from "../sheet.ts";
import { type Owned, partsOf } from "./catalogue.ts";
import {
  type ActionData,
  added,
  BLANK_ACTION,
  BLANK_STANDING,
  DEFENSES,
  type EffectData,
  type Event,
  PASSIVE_NUMBERS,
  PLAY_KEYS,
  type Play,
  type Scale,
  type StandingData,
  VERBS,
  type Verb,
} from "./language.ts";

export interface Effect {
  /** The ability that it belongs to. */
  name: string;
  steps: { verb: Verb; amount: number; onSelf: boolean }[];
  relief: EffectData["relief"];
}

export type Triggers = Partial<Record<Event, Effect>>;

/** An action or a stance, as it is offered. `nova` is its place among the fighter's Novas, or −1. */
export interface Option {
  name: string;
  nova: number;
  potential: number;
  /** What it sets up: places in the kit's `standings`, or 0. */
  buff: number;
  field: number;
}

export interface Action extends Option {
  data: ActionData;
  modifier: number;
  /** What it costs its user. */
  stress: number;
  before: Effect;
  /** After a miss, a hit and a critical. An action that is no attack has the first. */
  after: [Effect, Effect, Effect];
  hasCritical: boolean;
}

export interface Standing extends Option {
  data: StandingData;
  /** In the order of `DEFENSES`. */
  bonus: number[];
  boons: number[];
  taken: Effect;
  on: Triggers;
  /** Its counter or its assault. */
  attack: Action | undefined;
}

export interface Kit {
  fighter: Fighter;
  playsBest: boolean;
  /** The Basic Attack is first. */
  actions: Action[];
  breakFree: Action;
  /** Stances, Buffs and Terrain Effects. The first is none. */
  standings: Standing[];
  /** Places in `standings`. */
  stances: number[];
  passive: Record<(typeof PASSIVE_NUMBERS)[number], number>;
  on: Triggers;
  novas: { name: string; most: number; again: boolean; earnedBy: Event[] }[];
}

function effectOf(name: string, ...parts: (EffectData | undefined)[]): Effect {
  const { self = {}, relief, ...onFoe } = added(parts);
  const stepsOf = (amounts: typeof self, onSelf: boolean): Effect["steps"] =>
    VERBS.filter((verb) => amounts[verb]).map((verb) => ({ verb, amount: amounts[verb] ?? 0, onSelf }));
  return { name, steps: [...stepsOf(onFoe, false), ...stepsOf(self, true)], relief };
}

const triggersOf = (nameFor: (event: Event) => string, on: StandingData["on"] = {}): Triggers =>
  Object.fromEntries(Object.entries(on).map(([event, effect]) => [event, effectOf(nameFor(event as Event), effect)]));

const plainOption = (name: string): Option => ({ name, nova: -1, potential: 0, buff: 0, field: 0 });

function actionOf(option: Option, data: ActionData, modifier: number, rulings: BoutRulings): Action {
  const { name, nova, potential, buff, field } = option;
  const isEarly = rulings.effects === "listed";
  const miss = [
    isEarly ? undefined : data.first,
    data.always,
    rulings.overexert === "always" ? data.exerted : undefined,
  ];
  const hit = [...miss, data.hit, rulings.overexert === "hit" ? data.exerted : undefined];
  const critical = [...hit, ...Array.from({ length: 1 + (data.extraCriticals ?? 0) }, () => data.critical)];
  return {
    name,
    nova,
    potential,
    buff,
    field,
    data: { ...BLANK_ACTION, ...data },
    modifier,
    stress: data.cost?.self?.stress ?? 0,
    before: effectOf(name, data.cost, isEarly ? data.first : undefined),
    after: [
      effectOf(name, ...miss),
      effectOf(name, ...(data.hitsAreCritical ? critical : hit)),
      effectOf(name, ...critical),
    ],
    hasCritical: data.critical !== undefined,
  };
}

function standingOf({ name, nova, potential, buff, field }: Option, data: StandingData, attack?: Action): Standing {
  const [bonus, boons] = [data.bonus, data.boons].map((each) => DEFENSES.map((defense) => each?.[defense] ?? 0));
  return {
    name,
    nova,
    potential,
    buff,
    field,
    data: { ...BLANK_STANDING, ...data },
    bonus,
    boons,
    taken: effectOf(name, data.taken),
    on: triggersOf(() => name, data.on),
    attack,
  };
}

const NO_STANDING = standingOf(plainOption("no stance"), {});
const BASIC_STANCES = ["Brace", "Dodge", "Concentrate"].map((name, i) =>
  standingOf(plainOption(name), { boons: { [DEFENSES[i]]: 1 } }),
);
/** The place in a best kit's `standings` of the Basic Stance for one of `DEFENSES`. */
export const basicStanceFor = (defense: number): number => 1 + defense;
export const RECOVER = "Recover";
const RECOVERY: ActionData = { always: { relief: { times: 1, fatigue: 1, stress: 1, stacks: 99 } } };
const BREAKING_FREE: ActionData = { against: "resilience", hit: { self: { held: -1 } }, critical: {} };

const passivesOf = (passive: Play["passive"] = {}): Kit["passive"] =>
  Object.fromEntries(PASSIVE_NUMBERS.map((key) => [key, passive[key] ?? 0])) as Kit["passive"];

/** A fighter that only makes its basic attack. */
export function plainKit(fighter: Fighter, rulings: BoutRulings): Kit {
  const { attack, damage, critical } = fighter;
  const blow: ActionData = { against: "body", ranged: 1, hit: { fatigue: damage } };
  if (critical) blow.critical = { fatigue: critical };
  return {
    fighter,
    playsBest: false,
    actions: [actionOf(plainOption("Basic Attack"), blow, attack, rulings)],
    breakFree: actionOf(plainOption("Break free"), BREAKING_FREE, attack, rulings),
    standings: [NO_STANDING],
    stances: [],
    passive: passivesOf(),
    on: {},
    novas: [],
  };
}

export function playOf({ ability, letters }: Owned, build: Build, { halves }: Pick<BoutRulings, "halves">): Play {
  const worth = (scale: Scale): number => {
    if (scale === "training") return trainingOf(ability.art, build);
    if (scale === "upgrades") return letters.length;
    const [attribute, divisor = 1] = scale.split("/");
    return (halves === "up" ? Math.ceil : Math.floor)(attributeOf(attribute as Attribute, build) / Number(divisor));
  };
  const parts = partsOf({ ability, letters });
  return added(
    parts.map((part) => Object.fromEntries(PLAY_KEYS.map((key) => [key, part[key]]))),
    worth,
  ) as Play;
}

/** Adds one ability's actions, stance and Nova to a kit. */
function equip(kit: Kit, name: string, play: Play, attackOf: (option: Option, data: ActionData) => Action): void {
  const stand = (option: Option, data: StandingData | undefined): number => {
    const attack = data?.counter ?? data?.assault;
    return data ? kit.standings.push(standingOf(option, data, attack && attackOf(plainOption(name), attack))) - 1 : 0;
  };
  const { nova, action, modes = { "": {} } } = play;
  const option: Option = {
    name,
    nova: nova ? kit.novas.length : -1,
    potential: nova?.cost ?? 0,
    buff: stand(plainOption(name), play.buff),
    field: stand(plainOption(name), play.field),
  };
  if (play.stance) kit.stances.push(stand(option, play.stance));
  const costs = [option.potential];
  for (const [mode, more] of action ? Object.entries(modes) : []) {
    const potential = option.potential + (more.potential ?? 0);
    costs.push(potential);
    kit.actions.push(
      attackOf({ ...option, name: mode ? `${name} (${mode})` : name, potential }, added([action, more])),
    );
  }
  if (!nova) return;
  // Potential past the dearest use is of no account in a Nova that is used once.
  const most = Math.max(...costs, nova.again ? (nova.most ?? 0) : 0);
  kit.novas.push({ name, most, again: Boolean(nova.again), earnedBy: nova.earnedBy ?? [] });
}

/** A build that plays its best with these abilities, and with the stances and Recover that anyone has. */
export function bestKit(build: Build, owned: readonly Owned[], unnamed: string, rulings: BoutRulings): Kit {
  const plays = owned.map((each) => playOf(each, build, rulings));
  const { on, ...numbers } = added(plays.map((play) => play.passive));
  const passive = passivesOf(numbers);
  const nameFor = (event: Event): string =>
    owned.flatMap(({ ability }, i) => (plays[i].passive?.on?.[event] ? ability.name : [])).join(" and ");
  const fighter = buildFighter(build, unnamed);
  for (const key of ["tolerance", "stressTolerance", "resolve"] as const) fighter[key] += passive[key];
  const kit: Kit = {
    ...plainKit(fighter, rulings),
    playsBest: true,
    standings: [NO_STANDING, ...BASIC_STANCES],
    stances: DEFENSES.map((_, defense) => basicStanceFor(defense)),
    passive,
    on: triggersOf(nameFor, on),
  };
  const extra = { hit: { fatigue: statedEffect(build, "damage") } };
  const attackIn = (art: Art) => (option: Option, data: ActionData) => {
    const modifier = figureOf(art, build) + statedEffect(build, "attack");
    const dealsFatigue = data.hit?.fatigue || data.hit?.markedFatigue;
    return actionOf(option, dealsFatigue ? added<ActionData>([data, extra]) : data, modifier, rulings);
  };
  for (const [i, { ability }] of owned.entries()) equip(kit, ability.name, plays[i], attackIn(ability.art));
  if (kit.novas.some(({ earnedBy }) => earnedBy.includes("strained")))
    for (const each of kit.actions.filter(({ data }) => data.overexerts)) {
      const data = added<ActionData>([each.data, { cost: { self: { stress: 1 } } }]);
      kit.actions.push(actionOf({ ...each, name: `${each.name} (Overexert)` }, data, each.modifier, rulings));
    }
  kit.actions.push(actionOf(plainOption(RECOVER), RECOVERY, 0, rulings));
  return kit;
}
