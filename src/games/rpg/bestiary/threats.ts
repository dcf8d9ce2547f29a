// What in a monster's text may make it deadlier than its three numbers: dice, and the usual words for harm.

/** Anything that looks like dice, whether or not the conversion could read it. */
export const DIE = /(?<![\p{L}\d])(?:x|\d+x)?(\d*d\d+)(?![a-f]\d|\d)/giu;

/** Dice for treasure, for a chance such as `1-2 on 1d6`, or for a roll to hit or to save; and B/X's saves, `D12 W13`. */
const HARMLESS_DICE =
  /\b\d{0,4}d\d{1,4}[ x×*+,\dd]{0,20}(?:[csegp]p|coins?|gold|silver|copper|gems?)\b|\d (?:on|in) (?:a )?1?d\d+|\b1?d20(?![^.,;]{0,12}(?:damage|points|\)))|\b1?d100\b|\bd\d+,? [wr] ?\d+/gi;

/** `1-4 points of damage`, `deals 2 damage`: harm with no dice. */
const PLAIN_DAMAGE = new RegExp(
  [
    String.raw`(?<![\w+-])(?:\d+ ?[-–] ?|(?<=\b(?:for|deal\w*|do(?:es|ing)|inflict\w*|tak(?:es?|ing)|suffer\w*|extra|additional) ))\d+ (?:(?:hit )?points? (?:of )?|hp (?:of )?)?(?:[a-z]+ )?damage\b`,
    String.raw`(?<=\b(?:deal|inflict)\w* )\d+[-–]\d+\b|(?<=\bfor )\d+[-–]\d+(?=[.,;)]|$)`,
  ].join("|"),
  "gi",
);

const HAZARDS: Record<string, RegExp> = {
  poison: /\b(poison|venom|toxi[nc])(?!\w* damage)/,
  paralysis: /\bparaly/,
  petrification: /\bpetrif|\bturn\w* (\w+ ){0,2}(in)?to stone/,
  gaze: /\bgaze\b/,
  breath: /\bbreath (weapon|attack)|\bbreathes? (fire|flame|acid|frost|gas)|\b(fire|fiery|acid|frost) breath/,
  drain: /\bdrain/,
  disease: /\bdisease|\binfect|\blycanthropy/,
  curse: /\bcurse/,
  charm: /\bcharm(s|ed)?\b|\bhypnoti/,
  swallow: /\bswallow|\bengulf/,
  grapple: /\bgrappl|\bconstrict|\brestrained\b/,
  stun: /\bstun(s|ned|ning)?\b/,
  regeneration: /\bregenerat/,
  spells: /\bspellcast|\bcasts? (\w+ ){0,3}spells?\b/,
  "instant death": /\bor (die|death|be (slain|killed))\b|\binstant(ly)? (death|kill)/,
  "critical damage": /\bcritical damage/,
  blast: /(?<=[,(] ?)blast\b/,
  detachment: /\bdetachment\b/,
  piercing: /(?<![\w+-] ?[+-] ?|[\w+-])\d piercing(?! damage)/,
  "saving throw": /\bdc ?\d|\bsav(e|es|ing throws?) (vs|versus|against|or)\b|\bmust (\w+ ){0,4}sav(e|ing)/,
  "more attacks":
    /\b(second|extra|additional|another) (\w+ )?attack|\b(attacks|bites|strikes|acts) (twice|again|three times)\b|\b(two|three|four|five|six|[2-9]) (turns|actions|attacks) (a|per|each) round|\b(makes|has|gets) (two|three|four|five|six) attacks\b/,
  "several targets": /\bup to (two|three|four|five|six|[2-9]) targets/,
  "ignores armor": /\bignor\w+ armou?r/,
};

/** These are named even in a sentence about immunity. */
const PROOF_AGAINST_WEAPONS =
  /\b(non-?magical|normal|mundane) (weapons|attacks|damage)(?! are (employed|used))|(half|1\/2|½) damage from (\w+ ){0,3}weapons|\bonly (be )?(hit|harmed|damaged|hurt) (by|with)|\b(hit|harmed|damaged|hurt) only (by|with)/;
const IMMUNITY = /\b(immun|unaffected|unharmed|resist|not (be )?affected|cannot be|can't be|no |not |non-|cures?\b)/;

export const diceIn = (text: string): string[] => [...text.matchAll(DIE)].map(([, die]) => die.toLowerCase());

/** The harmful dice in prose, each with the words that say what it counts: "2d6 fire damage", "1d4 rounds". */
export function harmIn(prose: string): string[] {
  const text = prose.replace(HARMLESS_DICE, " ");
  const rolls = [...text.matchAll(DIE)].map(({ 0: whole, 1: die, index }) => {
    const after = text.slice(index + whole.length, index + whole.length + 60);
    const [, bonus = "", words = ""] =
      after.match(
        /^( ?[+-] ?\d+(?!d))?\)?(?: (?:hit )?points? of)?( (?:\w+ )?damage| (?:round|turn|hour|day|minute)s?)?/i,
      ) ?? [];
    return die.toLowerCase() + bonus.replaceAll(" ", "") + words;
  });
  return [...new Set([...rolls, ...(text.match(PLAIN_DAMAGE) ?? [])])];
}

/** The dangers that text speaks of. What a monster is immune to is no danger to the party. */
export function hazardsIn(text: string): string[] {
  const lower = text.toLowerCase();
  const told = lower
    .split(/(?<=[.;!?])\s/)
    .map((sentence) => sentence.slice(0, sentence.match(IMMUNITY)?.index))
    .join(" ");
  const found = Object.keys(HAZARDS).filter((name) => HAZARDS[name].test(told));
  // A save is worth naming only where nothing says what it is against.
  if (found.length > 1 && found.includes("saving throw")) found.splice(found.indexOf("saving throw"), 1);
  return isProofAgainstWeapons(lower) ? [...found, "resists weapons"] : found;
}

export const isProofAgainstWeapons = (text: string): boolean => PROOF_AGAINST_WEAPONS.test(text.toLowerCase());

/** Whether something already named covers a hazard: "petrifying gaze" covers both petrification and gaze. */
export function covers(named: string, hazard: string): boolean {
  const lower = named.toLowerCase();
  return lower.includes(hazard) || (HAZARDS[hazard]?.test(lower) ?? false);
}

/** Whether the text of a named power has any bearing on a fight. */
export const bearsOnFight = (text: string): boolean =>
  /\b(damage|attack|hits?\b|hp\b|sav(e|ing)|dc ?\d|spell|kill|die\b|dies\b|surprise|invisib|summon|fright|fear)/i.test(
    text,
  );

/** Powers that have none, given by name alone. */
export const isHarmless = (name: string): boolean =>
  /^([\s\d+–—-]?|\+?\d+|none|nil|no|false|n\/?a|standard|amphibious|keen \w+|\w*(vision|sight)\b[\d '’a-z.]{0,10}|burrow(ing|s)?|fl(y|ies|ying|ight)|wings|swim\w*|climb\w*|aquatic|hand|close|reach|near|far)\.?$/i.test(
    name,
  );

const WEAPONS =
  /(weapon|sword|axe|bow|spear|club|mace|dagger|knife|staff|hammer|flail|lance|pike|javelin|sling|scimitar|rapier|whip|halberd|blade|maul|pick|rock|arrow|dart)s?$/i;

export const namesWeapon = (words: string): boolean => WEAPONS.test(words.trim());

/** Limbs, kinds of damage and the like: the ends of words that say how a blow is dealt, and add nothing to it. */
const BLOW_WORDS =
  /(bite|claw|talon|beak|horn|tail|fist|kick|hoof|hoove|gore|tusk|slam|sting|tentacle|fang|jaw|nip|peck|punch|butt|stomp|trample|touch|fire|cold|acid|lightning|slashing|piercing|bludgeoning|melee|ranged|thrown|handed|close|reach|near|far|each|both|points?|damage|normal|threatening|dangerous|severe|deadly|below)s?$/i;

export const namesBlow = (words: string): boolean => namesWeapon(words) || BLOW_WORDS.test(words.trim());
