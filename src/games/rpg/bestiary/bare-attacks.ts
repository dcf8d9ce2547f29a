// A list of attacks without the figures that are no damage: bonuses to hit, distances, chances and other stats.

import { plainStat, ROLL } from "./amounts.ts";
import { withCountsAsFigures } from "./counts.ts";
import { namesBlow } from "./threats.ts";

/** In a list of attacks a leading number counts them; in a list of damage it is the damage. */
export type Side = "attacks" | "damage";

/** A bonus to hit: `bite +3 (1d6)`, `claw +0 melee`, `sword (+2)`, `(+3, 1d6)`, `+3 bite (1d6)`. */
const TO_HIT =
  /(?<=[a-z]) [+-]\d+(?= \()|,? ?(?:[+-]d\d+)?(?:[+-]\d+\/)*[+-]d?\d+ (?:melee|missile(?: fire)?|ranged|to[ -]hit)\b|\(\+\d+(?:(?![^()]*\d)[^()]*)\)|(?<=\()[+-]\d+[,;] ?|^\+\d+ (?=[a-z]+.*\d)|(?<=\)(?:[,;]| or| and) )\+\d+ (?=[a-z ]+ \(\d*d\d(?![^()]*each))/g;
/** `bite (1d6), +2 claws (1d4)` is taken for a bonus to hit, but may be a count unless the first attack has one. */
const BONUS_OR_COUNT = /(?<=\)(?:[,;]| or| and) )(?<!^\+\d.*)\+[2-9] [a-z ]*[a-rt-z]s(?= \(\d*d\d(?![^()]*each))/g;
/** Among attacks, any other signed number that stands outside the dice: `javelin (far) +3 (1d6)`, `1 spell +2`. */
const BARE_TO_HIT =
  /(?<=[a-z),]|^|^\d+(?= )) ?(?<! plus)[+-](?: (?=\d+ \())?(?:d\d+\+)?\d+(?:\/[+-]\d+)*(?= ?\(| (?:or|and|\d*d\d+|x\d+)\b|[,;]|$)(?![^()]*\))/g;
/** `range 50/100/150`, `reach 10 ft`, `50'/100'/150'`, `(close/near)`. */
const DISTANCES =
  /[,;]? ?(?:\b(?:range|rng|reach):? \d[\d'’"/ -]*(?:ft|feet)?|\d+['’](?: ?[/-] ?\d+['’])+|(?<=d\d[^/]*[,;] ?)\d+(?:\/\d\d+)+(?: ?(?:ft|feet|yards)\b)?)|(?<=[,;(/] ?)(?:hand|close|reach|(?:double )?near|far|ranged|melee|bulky)(?= ?[,;)/]|$)(?:\/(?=near|far))?/g;

/** The space in `2 claws (1d4) 1 bite (1d8)`. */
const NEXT_ATTACK = /(?<=\d[^()]*\)) (?!(?:or|and|plus|each|x)\b)(?=(?:\d+ )?[a-z][a-z ]* \(\d*d?\d)/g;

/** What follows the damage and is no part of it: `1 piercing`, `DC 12 save or 2d6`, `2d8 on a charge`. */
const RIDER = new RegExp(
  String.raw`${ROLL.source}|(?:[,;] ?\+?|(?<=damage) \+|(?<=[\da-z\]]) )(?<rider>(?<=d\d.*)(?:\d+ piercing|piercing \d+)(?= ?[,;)]|$| [a-z]+ armou?r)|ignores armou?r)|(?:[,;] ?| ?\+ ?| plus | and )(?<save>(?:dc ?\d+|(?:\w+ )?save)\b[^(),;]*|\d*d\d[\d+-]* (?:on a|if|when)\b[^(),;]*)`,
  "g",
);

/** A range of rolls that sets something off: `swallows on 19-20`, `surprise 1-4`, and the critical range of `1d8/19-20`. */
const CHANCE =
  /(?:[,;/] ?| ?\+ ?| and )((?:[a-z ]*\b(?:on(?: an?)?|roll of|natural|surprises?|crit(?:ical)?s?) \d+-\d+|[a-z ]*\b\d+-\d+ (?:in|on) (?:1?d)?\d+|(?<=d\d.*)1[5-9]-20)\b(?:\/x\d)?[^(),;/]*)/g;
/** A bonus that is set apart from its dice: `1d8 (+3 damage)`, `1d8, +3 due to strength`. A range such as 4-11 may hold it. */
const BONUS_APART =
  /(?<=d\d+|\b1-\d+)(?: \(|, )(\+|-(?! ?\d+ str)) ?(\d+) (?:(?:to )?(?:hit (?:and|&) (?:to )?)?(?:damage|dmg)|(?:damage |bonus )?(?:due to |for |from )?str(?:ength)?(?: bonus)?)(?:(?<=\([+-][^()]*)\)|(?= ?[),;]|$))/g;
/** Any other bonus, penalty or multiple after a figure may be to damage: among attacks if it says so, and else unless it is to hit. */
const OTHER_BONUS = {
  attacks:
    /(?<=\d\)?) ?\([+x-]\d+ [^()\d]*\b(?:damage|dmg|str)[^()\d]*\)|(?<=\d\)), ?[+-]\d+ (?:to )?(?:damage|dmg)\b[^(),;\d]*(?=[,;]|$)/g,
  damage: /(?<=\d) ?\((?:[+-]\d+(?! to[ -]hit\))|x\d(?= (?:damage|dmg|on|if|when|vs|against)\b))(?: [^()\d]*)?\)/g,
};

/** Beside dice, a word with a bare number is some other stat, unless the word is a blow: `; esp 12`. */
const OTHER_STAT = /(?<=(?:d\d|\d-\d).*)[,;] ?(?!or |x |plus |and )([a-z]+) (\d+)(?=[,;]|$)/g;

const namedChange = (change: string): string => change.replace(/^\+/, "bonus +").replace(/^-/, "penalty -");

/** `riders` are what was taken out and may bear on a fight. */
export function bareAttacks(given: string, side: Side): { text: string; riders: string[] } {
  const riders: string[] = [];
  const setAside = (rider: string): string => {
    riders.push(rider.trim());
    return "";
  };
  const text = withCountsAsFigures(plainStat(given))
    .replace(BONUS_APART, "$1$2")
    .replace(OTHER_BONUS[side], (whole) => setAside(namedChange(whole.replace(/^[ ,(]+|\)$/g, ""))))
    .replace(CHANCE, (_, chance) => setAside(/^1\d-20/.test(chance) ? `crit ${chance}` : chance))
    .replace(OTHER_STAT, (whole, word, figure) => (namesBlow(word) ? whole : setAside(`${word} ${figure}`)))
    .replace(RIDER, (whole, ...rest) => {
      const { rider, save } = rest.at(-1);
      return (rider ?? save) ? setAside(rider ?? save) : whole;
    })
    .replace(/\(or ([^(),]*)[^()]*\)/g, "or $1")
    .replace(/\((?:\+ ?|plus )(\d*d\d[^()]*|\d+-\d[^()]*)\)/g, "plus $1")
    .replace(/[,;]? ?(and |or )?\(?\bsee (below|text|description)\)?|\*(?! ?\d)|\.$/g, "")
    .replace(/(?<=d\d[\d+-]*) then \d*d\d[\d+-]*/g, "")
    .replaceAll("*", "x")
    .replace(BONUS_OR_COUNT, (whole) => whole + setAside(`more attacks (${whole})`))
    .replace(TO_HIT, "")
    .replace(DISTANCES, "")
    .replace(/(?<=\() ?[,;] ?|[,; ]+(?=\))/g, "")
    .replace(/ ?\( ?\)/g, "")
    .replace(side === "attacks" ? BARE_TO_HIT : /^$/, "")
    .replace(NEXT_ATTACK, ", ");
  return { text: text.replace(/[,; ]+$/, "").trim(), riders };
}
