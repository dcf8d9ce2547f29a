// What one action deals, from `Hit: 10 (2d6 + 3) piercing damage plus 3 (1d6) fire damage` or from its keys.

import { isKeyed } from "../../../engine/paths.ts";
import { plainStat, ROLL } from "./amounts.ts";
import { type Feature, wordsIn } from "./asides.ts";
import { nestedDamage, withBonus } from "./parts.ts";
import { attacksOf, parseRoutine, type Routine } from "./routine.ts";
import { diceIn } from "./threats.ts";

export interface ActionDamage {
  damage?: Routine;
  /** What the action's text says besides. */
  rest: string;
}

/** `10 (2d6 + 3) piercing damage`, `(1d8 + poison)`, `1d6`, `1 piercing damage`. */
const BLOW = new RegExp(
  String.raw`(?:(?:\d+ ?)?\((?<inner>[^()]*d\d[^()]*)\)|(?<bare>(?=\d*d\d|[bw]\[)${ROLL.source})|(?<flat>\d+)(?= (?:\w+ )?damage))(?:(?: \w+)? damage)?`,
  "g",
);
const ROLL_TO_HIT = /\b1?d20(?: ?[+-] ?\d+)?(?![^.,;]{0,12}(?:damage|\)))/g;
const SAVE = /\bdc ?\d|\bsav(e|ing)\b/;

function fromText(given: string): ActionDamage {
  const text = plainStat(given).replace(ROLL_TO_HIT, "");
  const start = Math.max(0, text.search(/\bhit:/));
  const blows: Routine[][] = [];
  let [rest, end] = [text.slice(0, start), start];
  for (const { 0: whole, index, groups = {} } of text.matchAll(BLOW)) {
    if (index < start) continue;
    const gap = text.slice(end, index);
    const isChoice = /\bor $/.test(gap);
    const isAdded =
      /(\bplus|^,? and|\+) ?$/.test(gap) && !/^ (if|when|while|on)\b/.test(text.slice(index + whole.length));
    const isRider = SAVE.test(gap) && (blows.length > 0 || start > 0 || /\bhit:/.test(gap));
    if (isRider || (blows.length > 0 && (/\.\s/.test(gap) || !(isChoice || isAdded)))) break;
    const blow = parseRoutine(groups.inner ?? groups.bare ?? groups.flat, "damage");
    if (!attacksOf(blow).some(({ damage }) => damage)) break;
    if (isChoice && blows.length > 0) blows.at(-1)?.push(blow);
    else blows.push([blow]);
    [rest, end] = [rest + gap, index + whole.length];
  }
  const parts = blows.map((choices): Routine => ({ type: "either", parts: choices }));
  return { damage: parts.length > 0 ? { type: "with", parts } : undefined, rest: rest + text.slice(end) };
}

/** `{ damage_dice: "2d6", damage_bonus: 3 }`, a list of such, or a choice among them. Damage with a save is left. */
function fromKeys(value: unknown, type: "with" | "either" = "with"): Routine | undefined {
  if (Array.isArray(value)) {
    const parts = value.flatMap((each) => fromKeys(each) ?? []);
    return parts.length > 0 ? { type, parts } : undefined;
  }
  if (typeof value === "string" || typeof value === "number") return parseRoutine(String(value), "damage");
  if (!isKeyed(value) || (value.dc && value.damage_dice)) return undefined;
  const dice = [value.damage_dice ?? value.damageDice ?? value.dice, value.damage].find(
    (each) => (typeof each === "string" && each !== "") || typeof each === "number",
  );
  const nested = isKeyed(value.damage) ? nestedDamage(value.damage) : undefined;
  if (dice === undefined)
    return fromKeys(nested ?? value.damage ?? value.dmg) ?? fromKeys(value.from ?? value.options, "either");
  return fromKeys(withBonus(String(dice), value.damage_bonus ?? value.damageBonus));
}

const diceOf = ({ damage }: ActionDamage): string[] =>
  (damage ? attacksOf(damage) : []).flatMap(({ damage: blow }) => (blow && "text" in blow ? diceIn(blow.text) : []));

/** The sentence is believed before the keys, which often repeat it without its conditions. */
export function damageOfAction({ text, keys }: Feature): ActionDamage {
  const told = keys ? wordsIn([keys.desc, keys.description, keys.text, keys.entries]) : text;
  const [fromWords, keyed] = [fromText(told), fromKeys(keys)];
  const found =
    keyed && !(fromWords.damage && /\bhit:/i.test(told)) ? { damage: keyed, rest: fromWords.rest } : fromWords;
  const known = [...diceOf(found), ...diceIn(found.rest)];
  const others = diceIn(text).filter((die) => !known.includes(die) && !/^1?d20$/.test(die));
  return { ...found, rest: [found.rest, ...others].join(", ") };
}
