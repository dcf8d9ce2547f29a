// Many books list attacks in one place (`2 claws, 1 bite`) and their damage in another (`1d4 claw, 1d8 bite`).

import { type Attack, attacksOf, type Routine, withEffects } from "./routine.ts";
import { namesWeapon } from "./threats.ts";
import { Unreadable } from "./unread.ts";

/** Attacks that take a damage figure only if it names them, or if there is one to spare. */
const EFFECTS = /gaze|breath|spell|special|magic|poison|paraly|charm|fear|drain|hold|swallow|petri|stench|web|disease/;

const stemsOf = ({ name }: Attack): string[] =>
  (name.match(/[a-z]{3,}/g) ?? [])
    .filter((word) => !["per", "each", "round", "and", "the"].includes(word))
    .map((word) => word.replace(/ves$/, "f").replace(/s$/, ""));

/** How many words two names share; `stinger` is a `sting` and a `snakebite` a `bite`. */
function likeness(a: Attack, b: Attack): number {
  const others = stemsOf(b);
  return stemsOf(a).filter((stem) => others.some((other) => stem.includes(other) || other.includes(stem))).length;
}

/** The blows whose names fit the attack best. */
function namesakes(attack: Attack, blows: readonly Attack[]): Attack[] {
  const likenesses = blows.map((blow) => likeness(attack, blow));
  const best = Math.max(1, ...likenesses);
  return blows.filter((_, i) => likenesses[i] === best);
}

/** Each attack's blow: by name, or else in the order written. */
function assign(attacks: readonly Attack[], written: readonly Attack[]): Map<Attack, Attack> {
  const blows = written.filter(({ damage }) => damage);
  const pairs = new Map<Attack, Attack>();
  const isFree = (blow: Attack): boolean => ![...pairs.values()].includes(blow);
  for (const attack of attacks) {
    const named = namesakes(attack, blows);
    if (named.length > 0) pairs.set(attack, named.find(isFree) ?? named[0]);
  }
  const spare = blows.filter(isFree);
  const open = attacks.filter((attack) => !pairs.has(attack));
  const isPlain = (attack: Attack): boolean => !EFFECTS.test(attack.name);
  const takers = open.length > spare.length && open.some(isPlain) ? open.filter(isPlain) : open;
  for (const [i, attack] of takers.entries()) {
    const twin = takers.slice(0, i).find(({ name }) => name !== "" && name === attack.name);
    // `2 claws, 1 bite` with only `1d4` does that with each, unless the damage says what else they do.
    const isShared = blows.length === 1 && attack.count !== undefined && namesakes(attack, written).length === 0;
    const blow = spare[i] ?? (twin && pairs.get(twin)) ?? (isShared ? spare[0] : undefined);
    if (blow) pairs.set(attack, blow);
  }
  return pairs;
}

/** Blows that are offered in the place of this one. */
function rivalsOf(blow: Attack, damage: Routine): Routine[] {
  if (damage.type === "attack") return [];
  const holder = damage.parts.find((part) => attacksOf(part).includes(blow));
  if (!holder) return [];
  return [
    ...(damage.type === "either" ? damage.parts.filter((part) => part !== holder) : []),
    ...rivalsOf(blow, holder),
  ];
}

/** The most attacks that a routine makes in a round. */
function countOf(routine: Routine): number {
  if (routine.type === "attack") return routine.count ?? (EFFECTS.test(routine.name) ? 0 : 1);
  const counts = routine.parts.map(countOf);
  return routine.type === "each" ? counts.reduce((sum, count) => sum + count) : Math.max(...counts);
}

/** Whether the damage already lists every attack, as `1-4/1-4/2-8` does. */
function listsEveryAttack(attacks: Routine, damage: Routine): boolean {
  const blows = attacksOf(damage).filter((blow) => blow.damage);
  if (countOf(damage) < 2 || blows.length < 2) return false;
  const named = attacksOf(attacks);
  if (countOf(attacks) === countOf(damage)) return true;
  // `2 claws, 1 gaze` with `1d4/1d4`: the figures are the claws'.
  const [plain, ...more] = named.filter(({ name }) => !EFFECTS.test(name));
  const figures = new Set(blows.map((blow) => JSON.stringify(blow.damage)));
  if (more.length === 0 && plain?.count === blows.length && figures.size === 1) return true;
  if (named.length === blows.length && named.every(({ name }) => name !== "")) return false;
  if (countOf(attacks) < countOf(damage)) return true;
  if (named.length >= blows.length) return false;
  throw new Unreadable(
    "attack",
    `There are ${countOf(attacks)} attacks but ${blows.length} damage figures. Give one for each, such as 1d4/1d4/1d8.`,
  );
}

const hasChoice = (routine: Routine): boolean =>
  routine.type !== "attack" && (routine.type === "either" || routine.parts.some(hasChoice));

/** The attacks that have a bare figure for each time that they are made: all but the hug of `1d4/1d4/1d6 + 2d6 hug`. */
function itemisedIn(attacks: Routine, damage: Routine): Attack[] {
  const blows = attacksOf(damage).filter((blow) => blow.damage);
  const open = attacksOf(attacks).filter((attack) => namesakes(attack, blows).length === 0);
  const isEven = open.reduce((sum, attack) => sum + countOf(attack), 0) === blows.filter(({ name }) => !name).length;
  return isEven && !hasChoice(attacks) && !hasChoice(damage) ? open : [];
}

/** One attack with a figure for each weapon that it may use, or two for small and large foes, as a choice of them. */
export function asAlternatives(attack: Routine, damage: Routine): Routine | undefined {
  if (attack.type !== "attack" || damage.type !== "each" || attack.count === undefined) return undefined;
  const isRate = !Number.isInteger(attack.count);
  const blows = damage.parts.flatMap((part) => (part.type === "attack" && part.damage && !part.count ? part : []));
  if (blows.length < damage.parts.length || (attack.count !== 1 && !isRate)) return undefined;
  const isPair = blows.length === 2 && (isRate || JSON.stringify(blows[0].damage) !== JSON.stringify(blows[1].damage));
  const isChoice = blows.every(({ name }) => namesWeapon(name) || (isPair && !name));
  return isChoice ? { ...attack, damage: { type: "either", parts: blows } } : undefined;
}

/** Gives each attack its blow. Damage that no attack claims, such as `1d4/round blood drain`, counts once. */
function blowByBlow(attacks: Routine, damage: Routine): Routine {
  const written = attacksOf(damage);
  const pairs = assign(attacksOf(attacks), written);
  const unclaimed = new Set(written.filter((blow) => ![...pairs.values()].includes(blow)));
  const itemised = itemisedIn(attacks, damage);
  const armed = (routine: Routine): Routine => {
    if (routine.type !== "attack") return { ...routine, parts: routine.parts.map(armed) };
    const blow = pairs.get(routine);
    if (!blow) return routine;
    const rivals = rivalsOf(blow, damage).filter((rival) => attacksOf(rival).every((each) => unclaimed.has(each)));
    for (const each of rivals.flatMap(attacksOf)) unclaimed.delete(each);
    // `3 bites` with `1d6 snake bite, 1d8 panther bite` are three in all.
    const others = namesakes(routine, [...unclaimed]).filter((other) => other.damage).length;
    const count = itemised.includes(routine)
      ? 1
      : routine.count && Math.max(Math.min(1, routine.count), routine.count - others);
    return { ...routine, count, damage: { type: "either", parts: [blow, ...rivals] } };
  };
  const round = armed(attacks);
  return { type: "each", parts: [round, ...unclaimed] };
}

/** The damage as it stands, with those of the attacks that it has no figure for: the gaze of `2 claws, gaze`. */
function damageAlone(attacks: Routine, damage: Routine): Routine {
  const total = (routine: Routine): number => attacksOf(routine).reduce((sum, { count = 1 }) => sum + count, 0);
  const effects = attacksOf(attacks).flatMap(({ name }) => (EFFECTS.test(name) ? name : []));
  const figures = attacksOf(damage).filter((blow) => blow.damage);
  return total(attacks) > total({ type: "each", parts: figures }) ? withEffects(damage, effects) : damage;
}

/** One routine from the two. */
export function paired(attacks: Routine, damage: Routine): Routine {
  const blows = attacksOf(damage).filter((blow) => blow.damage);
  if (blows.some(({ count }) => count !== undefined)) return damageAlone(attacks, damage);
  const choice = asAlternatives(attacks, damage);
  if (choice) return choice;
  if (attacksOf(attacks).some((attack) => namesakes(attack, blows).length > 0)) return blowByBlow(attacks, damage);
  if (attacks.type === "attack" && damage.type === "with") return { ...attacks, damage };
  if (attacks.type === "either" && damage.type === "either" && attacks.parts.length === damage.parts.length)
    return { type: "either", parts: attacks.parts.map((part, i) => paired(part, damage.parts[i])) };
  return listsEveryAttack(attacks, damage) ? damageAlone(attacks, damage) : blowByBlow(attacks, damage);
}
