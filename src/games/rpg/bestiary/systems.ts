// The games that GMs convert from, told apart by their marks. Each has its own idea of a round of attacks.

import { asideCalled, topicOf, wordsIn } from "./asides.ts";
import type { Written } from "./stats.ts";

export interface System {
  /** Completes "… was read as". The report prints it, since a system is a guess. */
  reading: string;
  /** Its AC always counts up, however low it is. */
  isAscending?: true;
  /** It has armor in place of AC, and its marks may be missing from some monsters of a file. */
  hasArmor?: true;
  /** How it writes dice. Where only some monster's attack shows the system, one without such dice is of another game. */
  dice?: RegExp;
  /** Whether a monster bears its marks. `attacks` is all that is written of them, in lower case. */
  fits(written: Written, attacks: string): boolean;
}

const has = ({ others }: Written, heading: RegExp, value = /(?:)/): boolean => {
  const aside = asideCalled(others, heading);
  return aside !== undefined && value.test(wordsIn(aside.value));
};

export const SYSTEMS = {
  dcc: {
    reading: "Dungeon Crawl Classics: AC ascends, and each action die is one attack",
    isAscending: true,
    fits: (written) =>
      written.others.some(
        ({ label = "", value }) => topicOf(label) === "actionDice" && /d\d|special/i.test(wordsIn(value)),
      ),
  },
  shadowdark: {
    reading: "Shadowdark: AC ascends, and a signed number is a bonus to hit",
    isAscending: true,
    fits: (written, attacks) =>
      has(written, /^layout$/, /shadowdark/i) ||
      /\((close|near|far)[a-z/]*\) [+-]\d/.test(attacks) ||
      (/[a-z] [+-]\d+ \(/.test(attacks) && has(written, /^lv$/)) ||
      (/\+\d/.test(attacks) && has(written, /^(mv|move|speed)/, /^(double |triple )?(close|near|far)\b/i)),
  },
  fifth: {
    reading:
      "fifth edition: AC ascends, and a round is the Multiattack or the best single attack, with limited uses and saves left out",
    isAscending: true,
    fits: (written, attacks) =>
      /\bmultiattack|\bhit: ?\(?\d|weapon attack:|"attack_bonus".*"damage_dice"/.test(attacks) ||
      (has(written, /^(cr|challenge|challengerating)$/) && has(written, /^actions?$/)),
  },
  cairn: {
    reading: "Cairn: d8+d8 keeps the higher die, and a monster makes one of its attacks a round",
    hasArmor: true,
    dice: /(?<!\d)d\d/,
    fits: (written, attacks) =>
      has(written, /^(wil|ctrl)$/) || has(written, /^layout$/, /cairn/i) || /(?<!\d)(d\d+) ?\+ ?\1\b/.test(attacks),
  },
  dungeonWorld: {
    reading: "Dungeon World: b[2d10] keeps the better die and w[2d8] the worse, and piercing is not damage",
    hasArmor: true,
    fits: (written, attacks) =>
      /\b[bw] ?[[(]\d*d\d|(?<!\d)d\d[\d+-]* damage/.test(attacks) ||
      (/d\d/.test(attacks) && has(written, /^instinct$/)),
  },
} satisfies Record<string, System>;

export type SystemName = keyof typeof SYSTEMS;

const NAMES = Object.keys(SYSTEMS) as SystemName[];

export const systemCalled = (name: SystemName | undefined): System | undefined => name && SYSTEMS[name];

/** Each monster's system, if it shows one or, having dice but no AC, shares a file with one that does. */
export function systemsOf(monsters: readonly Written[]): Map<Written, SystemName | undefined> {
  const facts = monsters.map((written) => {
    const { ac, aac, dac, hitDice, attacks, damage } = written.stats;
    const actions = asideCalled(written.others, /^actions?$/)?.value;
    const text = `${wordsIn([attacks, damage, actions])} ${JSON.stringify(actions ?? "")}`.toLowerCase();
    const mayHaveArmor = (ac ?? aac ?? dac ?? hitDice) === undefined;
    const fits = (name: SystemName): boolean =>
      mayHaveArmor === "hasArmor" in SYSTEMS[name] && SYSTEMS[name].fits(written, text);
    const isModifier = /^[+-]?\d+(?![\dd])/.test(String(damage));
    return { written, text, mayHaveArmor, own: isModifier ? undefined : NAMES.find(fits) };
  });
  const shared = facts.find(({ own }) => systemCalled(own)?.hasArmor)?.own;
  const system = systemCalled(shared);
  const isSure = facts.some(({ written, own }) => own === shared && system?.fits(written, ""));
  const dice = (!isSure && system?.dice) || /d\d/;
  return new Map(
    facts.map(({ written, text, mayHaveArmor, own }) => [
      written,
      own ?? (mayHaveArmor && dice.test(text) ? shared : undefined),
    ]),
  );
}
