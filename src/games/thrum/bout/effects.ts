// The rules of harm, conditions and relief.

import type { Effect } from "../abilities/kit.ts";
import type { Event } from "../abilities/language.ts";
import { AT, ELEMENT_SLOTS, evades, LEAD_AT, type Side, SLOTS, STATUS_SLOTS } from "./state.ts";

/** By slot: "Fatigue", "Burning". */
export const TITLES = SLOTS.map((slot) => slot[0].toUpperCase() + slot.slice(1));

function chooseSlot(side: Side, topic: string, slots: readonly number[]): number {
  const titles = slots.map((slot) => TITLES[slot]);
  return slots[side.choose(topic, titles)];
}

/** Sets off whatever waits for an event, and earns Potential. */
export function raise(side: Side, event: Event): void {
  if (!side.hears.has(event) || side.bout.loser >= 0) return;
  const { kit, has } = side;
  for (const [i, { name, earnedBy, again, most }] of kit.novas.entries()) {
    if (!earnedBy.includes(event) || (has[AT.spent] && !again) || has[AT.potential + i] >= most) continue;
    has[AT.potential + i]++;
    side.bout.table.say?.(`${side.name} has ${has[AT.potential + i]} Potential for ${name}`);
  }
  for (const { on } of [kit, kit.standings[has[AT.stance]], kit.standings[has[AT.buff]]]) {
    const effect = on[event];
    if (effect) apply(side, effect);
  }
}

/** A fighter is out once its Fatigue or Stress exceeds its Tolerance. */
function load(side: Side, slot: number, amount: number): void {
  const { bout, has, kit } = side;
  if (amount <= 0 || bout.loser >= 0) return;
  const tolerance = slot === AT.fatigue ? kit.fighter.tolerance : kit.fighter.stressTolerance;
  has[slot] += amount;
  bout.table.say?.(`${side.name} takes ${amount}, and has ${has[slot]} ${TITLES[slot]} against Tolerance ${tolerance}`);
  if (has[slot] > tolerance) bout.loser = side.index;
}

/** What a fighter takes off some Fatigue or Stress by giving up its Minion, if it does. */
function sacrificed(side: Side): number {
  const { kit, has } = side;
  if (!kit.passive.sacrifice || !has[AT.minion] || !side.may("Give up the Minion to take less harm")) return 0;
  has[AT.minion] = 0;
  // A stance that placed the Minion works through it.
  if (kit.standings[has[AT.stance]].data.taken?.self?.minion) has[AT.stance] = 0;
  raise(side, "minion");
  return kit.passive.sacrifice;
}

/** Stress that a fighter's own ability costs it. */
export function strain(side: Side, cost: number): void {
  const amount = cost > 0 && side.bout.rulings.sacrifice === "costs" ? cost - sacrificed(side) : cost;
  load(side, AT.stress, amount);
  if (amount > 0) raise(side, "strained");
}

export const stressToSpare = ({ kit, has }: Side): number => kit.fighter.stressTolerance - has[AT.stress];

export function leaveStance({ has }: Side): void {
  has[AT.stance] = has[AT.converted] = 0;
}

/** Ends a stance that has been used, unless its owner takes this much Stress. */
export function payToStay(side: Side, cost: number): void {
  if (cost <= 0) return;
  const { name } = side.kit.standings[side.has[AT.stance]];
  if (stressToSpare(side) >= cost && side.may(`Take Stress to stay in ${name}`)) strain(side, cost);
  else leaveStance(side);
}

/** Deals Fatigue or Stress, less what the target's Minion or stance takes off it. Gives what is left. */
export function harm(target: Side, slot: number, dealt: number): number {
  const { kit, has } = target;
  if (dealt <= 0 || target.bout.loser >= 0) return 0;
  let amount = dealt - sacrificed(target);
  const stance = kit.standings[has[AT.stance]];
  const converts = slot === AT.fatigue ? (stance.data.converts ?? 0) : 0;
  const most = Math.min(converts, amount, stressToSpare(target));
  if (most > 0) {
    const options = Array.from({ length: most + 1 }, (_, i) => `${most - i || "no"} Fatigue as Stress`);
    const converted = most - target.choose(`In ${stance.name}, take`, options);
    amount -= converted;
    strain(target, converted);
    if (converted > 0) payToStay(target, has[AT.converted]++ - (stance.data.discount ?? 0));
  }
  load(target, slot, amount);
  return amount;
}

/** "has Burning 2", "is Dazed". */
function conditionOf(slot: number, stacks: number): string {
  if (slot === AT.minion) return "places a Minion";
  if (slot === AT.primed) return "has a Boon on the next attack";
  if (slot >= AT.dazed) return `is ${stacks ? "" : "no longer "}${TITLES[slot]}`;
  return stacks ? `has ${TITLES[slot]} ${stacks}` : `has no ${TITLES[slot]} left`;
}

export function addStacks(side: Side, slot: number, amount: number): void {
  const before = side.has[slot];
  side.has[slot] = Math.max(0, Math.min(side.most[slot], before + amount));
  if (side.has[slot] !== before) side.bout.table.say?.(`${side.name} ${conditionOf(slot, side.has[slot])}`);
}

/** Gives the foe stacks of a status. */
export function inflict(side: Side, status: number, amount: number, isChosen = false): void {
  const { foe, has, kit } = side;
  let slot = status;
  if (kit.passive.transmutes && ELEMENT_SLOTS.includes(status)) {
    if (!isChosen)
      slot = chooseSlot(side, `With Transmuter, when about to inflict ${TITLES[status]}, inflict`, [
        ...new Set([status, AT.burning, AT.slowed]),
      ]);
    // One who picks the status anyway can pick another, and turn it into this one.
    const isTransmuted = isChosen || slot !== status;
    if (isTransmuted && foe.has[slot] > 0 && harm(foe, AT.stress, kit.passive.transmuteStress) > 0)
      raise(side, "dealtStress");
  }
  addStacks(foe, slot, amount);
  if (slot === AT.blinded) raise(side, "blinded");
  if (has[AT.inflicted] || !side.hears.has("inflicted")) return;
  has[AT.inflicted] = 1;
  raise(side, "inflicted");
}

/**
 * Stacks of the user's choice. Blinded and Shocked do nothing that Burning does not, so one of them is offered only
 * where it earns Potential, or the foe could turn the others to its own use.
 */
function inflictElements(side: Side, name: string, amount: number): void {
  const { foe } = side;
  const mixes = [[amount, 0, 0]];
  if (evades(foe) || side.kit.passive.transmuteStress)
    for (let slowed = 1; slowed <= amount; slowed++) mixes.push([amount - slowed, slowed, 0]);
  if (side.hears.has("blinded")) mixes.push([amount - 1, 0, 1]);
  if (foe.kit.passive.spreads || foe.hears.has("burnedOut")) mixes.push([0, 0, amount]);
  const named = (mix: number[]): string =>
    mix.flatMap((stacks, i) => (stacks ? `${TITLES[ELEMENT_SLOTS[i]]} ${stacks}` : [])).join(" and ");
  const mix =
    mixes[
      mixes.length > 1
        ? side.choose(`With ${amount > 1 ? `${amount} stacks` : "1 stack"} from ${name}, inflict`, mixes.map(named))
        : 0
    ];
  for (const [i, stacks] of mix.entries()) if (stacks > 0) inflict(side, ELEMENT_SLOTS[i], stacks, true);
}

/** Up to `count` of some statuses, as the side chooses. */
export function chooseSome(side: Side, topic: string, slots: readonly number[], count: number): readonly number[] {
  if (slots.length <= count) return slots;
  const left = [...slots];
  return Array.from({ length: count }, () => left.splice(left.indexOf(chooseSlot(side, topic, left)), 1)[0]);
}

const RELIEVED = [AT.fatigue, AT.stress, ...STATUS_SLOTS];

function relieve(side: Side, name: string, relief: NonNullable<Effect["relief"]>, isRecover: boolean): void {
  const { times = 0, others = 0, fatigue = 0, stress = 0, stacks = 0 } = relief;
  const { has } = side;
  // Fatigue, Stress and statuses are the three kinds of relief.
  const kindOf = (slot: number): number => Math.min(slot, STATUS_SLOTS[0]);
  const amounts = [fatigue, stress, stacks];
  const used: number[] = [];
  for (let time = 0; time < times + others; time++) {
    const slots = RELIEVED.filter(
      (slot) => has[slot] > 0 && amounts[kindOf(slot)] > 0 && (time < times || !used.includes(kindOf(slot))),
    );
    if (slots.length === 0) return;
    const slot = chooseSlot(side, `With ${name}, take off`, slots);
    used.push(kindOf(slot));
    has[slot] = Math.max(0, has[slot] - amounts[kindOf(slot)]);
    side.bout.table.say?.(`${side.name} is down to ${has[slot]} ${TITLES[slot]}`);
    if (slot === AT.burning && has[slot] === 0 && !isRecover) raise(side, "burnedOut");
  }
}

/** Carries out one of a side's effects. `softened` comes off each harm that it deals. */
export function apply(side: Side, { name, steps, relief }: Effect, softened = 0, isRecover = false): void {
  const { foe, bout } = side;
  let isFatigued = false;
  for (const { verb, amount, onSelf } of steps) {
    if (bout.loser >= 0) return;
    if (verb === "initiative") bout.state[LEAD_AT] += (side.index ? -2 : 2) * amount;
    else if (verb === "element") inflictElements(side, name, amount);
    else if (verb === "stress" && onSelf) strain(side, amount);
    else if (verb === "fatigue" || verb === "markedFatigue" || verb === "stress") {
      const marks = verb === "markedFatigue" ? foe.has[AT.mark] : 0;
      if (harm(foe, verb === "stress" ? AT.stress : AT.fatigue, amount + marks - softened) <= 0) continue;
      foe.has[AT.dazed] = 0;
      if (verb === "stress") raise(side, "dealtStress");
      else isFatigued = true;
    } else if (!onSelf && STATUS_SLOTS.includes(AT[verb])) inflict(side, AT[verb], amount);
    else {
      addStacks(onSelf ? side : foe, AT[verb], amount);
      if (verb === "minion") raise(side, "minion");
    }
  }
  // Last, so that it can answer a status that came with the blow.
  if (isFatigued) raise(foe, "fatigued");
  if (relief && bout.loser < 0) relieve(side, name, relief, isRecover);
}
