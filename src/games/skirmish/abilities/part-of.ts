// Whether one ability does all that another does. Where that is not plain from their definitions, the answer is no.

import { meanOf } from "../amount.ts";
import { type Attacking, type Distance, type Effect, isFriendly, ruleOf } from "./effects.ts";
import type { Ability, Change } from "./schema.ts";

const isOurs = ({ whom }: Effect): boolean => whom === "self" || isFriendly(whom);
const isTheirs = ({ whom }: Effect): boolean => whom === "target" || whom === "enemies";

/** A change, as what it gains the side that makes it. */
function gainsOf(effect: Effect, change: Change): Record<string, number> {
  const sign = isOurs(effect) ? 1 : -1;
  return Object.fromEntries(Object.entries(change).map(([key, step]) => [key, sign * Number(step ?? 0)]));
}

function helps(effect: Effect): boolean {
  if (effect.what === "push" || effect.whom === "everyone") return false;
  if (effect.what === "change") return Object.values(gainsOf(effect, effect.change)).every((gain) => gain >= 0);
  return effect.what === "attack" || effect.what === "damage" ? isTheirs(effect) : isOurs(effect);
}

function isNoFarther(one: Distance | undefined, other: Distance | undefined): boolean {
  if (typeof one === "number" && typeof other === "number") return one <= other;
  return !one || one === other || (one === "half" && other === "full");
}

function isNoStronger(one: Attacking, other: Attacking): boolean {
  const [own, theirs] = [one.profile, other.profile];
  const isWithin =
    own && theirs
      ? own.skill === theirs.skill &&
        own.range[0] >= theirs.range[0] &&
        own.range[1] <= theirs.range[1] &&
        (["attacks", "damage"] as const).every((key) => meanOf(own[key]) <= meanOf(theirs[key]))
      : own === theirs;
  return isWithin && one.reroll <= other.reroll && one.pierce <= other.pierce && one.area <= other.area;
}

function isNoMore(part: Effect, whole: Effect): boolean {
  if (part.what === "move" && whole.what === "move") return isNoFarther(part.distance, whole.distance);
  if (part.what === "attack" && whole.what === "attack") return isNoStronger(part.attacking, whole.attacking);
  if (part.what === "change" && whole.what === "change") {
    const [own, theirs] = [gainsOf(part, part.change), gainsOf(whole, whole.change)];
    const isWithin = Object.keys({ ...own, ...theirs }).every((key) => (own[key] ?? 0) <= (theirs[key] ?? 0));
    return isWithin && isNoFarther(part.stride, whole.stride);
  }
  if (part.what === "place" && whole.what === "place") return JSON.stringify(part.card) === JSON.stringify(whole.card);
  if (part.what === "damage" || part.what === "heal")
    return whole.what === part.what && meanOf(part.amount) <= meanOf(whole.amount);
  return false;
}

const isAsFree = (part: { weapon?: string }, whole: { weapon?: string }): boolean =>
  whole.weapon === undefined || whole.weapon === part.weapon;

function covers(whole: Effect, part: Effect): boolean {
  const reaches = part.whom === whole.whom && part.range <= whole.range && part.lasts <= whole.lasts;
  return reaches && isAsFree(part, whole) && isNoMore(part, whole);
}

export function isPartOf(lesser: Ability, greater: Ability): boolean {
  const [part, whole] = [ruleOf(lesser), ruleOf(greater)];
  const isAsOften = part.uses <= whole.uses && part.perTurn <= whole.perTurn && (part.roll ?? 1) >= (whole.roll ?? 1);
  if (
    part.when !== whole.when ||
    !isAsOften ||
    !isAsFree(part, whole) ||
    ![...part.effects, ...whole.effects].every(helps)
  )
    return false;
  const unused = [...whole.effects];
  return part.effects.every((effect) => {
    const at = unused.findIndex((each) => covers(each, effect));
    return at >= 0 && unused.splice(at, 1);
  });
}
