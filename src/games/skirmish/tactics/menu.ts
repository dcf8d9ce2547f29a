// What a card can still do, with some of its actions spent. That does not depend on where anyone stands, so each
// menu is drawn up once and kept.

import { type Effect, leaningOf } from "../abilities/effects.ts";
import type { Miniature } from "../battlefield.ts";
import type { Action, Kit, Strike } from "../kit.ts";
import { nextMover } from "./goals.ts";
import { type Profile, travelWith } from "./profile.ts";

interface SideEffects {
  /** The action's effects that need a hit, and those that happen anyway. */
  onHit: readonly Effect[];
  anyway: readonly Effect[];
  /** Whether it harms its own side, on a card that could attack without. */
  isCostly: boolean;
}

/** One action with one weapon. */
export interface AttackItem extends SideEffects {
  action: Action;
  weapon: number;
  strike: Strike;
  /** How far it may go for the attack: with one move before the action, and with all that it has. */
  withOneMove: number;
  farthest: number;
  /** How many attacks it could make with the weapon, starting with this one. */
  attacks: number;
  mayStand: boolean;
  hasSideEffects: boolean;
}

export interface SupportItem {
  action: Action;
  /** The effect that a move could bring within range of someone, if it can move. */
  ranged: Effect | undefined;
  farthest: number;
}

export interface Menu {
  /** Stands for the actions spent and left, and whether it may move. */
  key: number;
  /** Its longest move, if it has one and may take it. */
  mover: Action | undefined;
  attacks: AttackItem[];
  /** Those that do more than change the miniature itself for a while, and those that do not, such as Guard. */
  supports: SupportItem[];
  stances: Action[];
  /** Of either sort, those that change its attacks or its moves. */
  preparations: Action[];
  isEmpty: boolean;
  /** The card's next. A chain is quicker to search than a list. */
  next: Menu | undefined;
}

/** A longer change can repay an attack that is given up for it. One as short as this would be renewed for ever. */
const LONGEST_STANCE = 2;
const isStance = ({ what, whom, lasts }: Effect): boolean =>
  whom === "self" && (what === "damage" || (what === "change" && lasts <= LONGEST_STANCE));
const prepares = (effect: Effect): boolean =>
  effect.what === "change" && effect.whom === "self" && !effect.change.defense;

/** The first of an action's effects that has to be brought within range of someone. */
export function rangedEffectOf({ effects }: Action): Effect | undefined {
  for (let i = 0; i < effects.length; i++)
    if (effects[i].whom !== "self" && effects[i].range < Infinity) return effects[i];
  return undefined;
}

function attacksWith({ profile: { attackers }, unspent }: Miniature, action: Action, { weapon }: Strike): number {
  let attacks = 1;
  for (let i = 0; i < attackers.length; i++)
    if ((unspent & ~action.spends & attackers[i].bit) !== 0 && attackers[i].strikes[0].weapon === weapon) attacks++;
  return attacks;
}

const NO_SIDE_EFFECTS: SideEffects = { onHit: [], anyway: [], isCostly: false };

function sideEffectsOf({ opening, effects }: Action, { attack }: Kit): SideEffects {
  const onHit = effects.filter(({ whom }) => whom === "target");
  const anyway = opening.concat(effects.filter(({ whom }) => whom !== "target"));
  return { onHit, anyway, isCostly: attack.strikes.length > 0 && anyway.some((effect) => leaningOf(effect) < 0) };
}

function addAttacks({ attacks }: Menu, me: Miniature, action: Action, isFree: boolean): void {
  const { actionsLeft, profile, unspent, kit } = me;
  // A card that has both its Attack and a plain charge uses the Attack if it need not move, and else the charge.
  const hasBoth =
    profile.charge !== undefined && (unspent & profile.charge.bit) !== 0 && (unspent & kit.attack.bit) !== 0;
  const mayMove = isFree && !(hasBoth && action === kit.attack);
  const farthest = mayMove ? travelWith(action, profile.movers, unspent, actionsLeft) : 0;
  const withOneMove = farthest > action.move ? action.move + (nextMover(me, action.spends)?.move ?? 0) : farthest;
  const hasEffects = action.opening.length + action.effects.length > 0;
  const { onHit, anyway, isCostly } = hasEffects ? sideEffectsOf(action, kit) : NO_SIDE_EFFECTS;
  for (let weapon = 0; weapon < action.strikes.length; weapon++) {
    const strike = action.strikes[weapon];
    attacks.push({
      action,
      weapon,
      strike,
      withOneMove,
      farthest,
      attacks: attacksWith(me, action, strike),
      mayStand: !(hasBoth && action === profile.charge),
      hasSideEffects: strike.area > 0 || hasEffects,
      onHit,
      anyway,
      isCostly,
    });
  }
}

/** A card with many actions has too many menus to keep. */
const MOST_MENUS = 32;

function drawUp(me: Miniature, isFree: boolean, key: number): Menu {
  const { actionsLeft, unspent } = me;
  const { attackers, supports, movers } = me.profile;
  const mover = isFree ? nextMover(me, 0) : undefined;
  const menu: Menu = {
    key,
    mover,
    attacks: [],
    supports: [],
    stances: [],
    preparations: [],
    isEmpty: false,
    next: undefined,
  };
  for (let i = 0; i < attackers.length; i++)
    if ((unspent & attackers[i].bit) !== 0) addAttacks(menu, me, attackers[i], isFree);
  for (let i = 0; i < supports.length; i++) {
    const action = supports[i];
    if ((unspent & action.bit) === 0) continue;
    const farthest = isFree ? travelWith(action, movers, unspent, actionsLeft) : 0;
    if (action.effects.some(prepares)) menu.preparations.push(action);
    if (action.effects.every(isStance)) menu.stances.push(action);
    else menu.supports.push({ action, ranged: farthest > 0 ? rangedEffectOf(action) : undefined, farthest });
  }
  menu.isEmpty = !mover && menu.attacks.length + menu.supports.length + menu.stances.length === 0;
  return menu;
}

function kept(profile: Profile, menu: Menu): Menu {
  let last = profile.menu;
  for (let count = 1; last?.next && count < MOST_MENUS; count++) last = last.next;
  if (last) last.next = menu;
  else profile.menu = menu;
  return menu;
}

/** `isFree` is whether it may move. No card has more than 22 actions, so more than 31 left are as good as 31. */
export const menuOf = (me: Miniature, isFree: boolean): Menu => {
  const open = me.unspent & ((1 << me.kit.actions.length) - 1);
  const key = (open << 6) | (Math.min(31, me.actionsLeft) << 1) | (isFree ? 1 : 0);
  for (let { menu } = me.profile; menu !== undefined; menu = menu.next) if (menu.key === key) return menu;
  return kept(me.profile, drawUp(me, isFree, key));
};
