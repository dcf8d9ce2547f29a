// Thrum's attributes, Arts and traits. Which Art and trait goes with which attribute is from the game's
// character sheet (eskerthebreton/thrum, commit cf75023); the wiki page does not say.

export const ATTRIBUTES = ["POW", "END", "FIN", "REF", "REA", "FOC"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Each Utility Art's proactive and reactive attribute. */
const UTILITY = {
  Struction: ["POW", "END"],
  Athletics: ["POW", "REF"],
  Leadership: ["POW", "FOC"],
  Craft: ["FIN", "END"],
  Stealth: ["FIN", "REF"],
  Influence: ["FIN", "FOC"],
  Research: ["REA", "END"],
  "Problem Solving": ["REA", "REF"],
  Reconnaissance: ["REA", "FOC"],
} as const;

/** Each Combat Art's primary attribute. */
const COMBAT = {
  Brawling: ["POW"],
  Archery: ["POW"],
  Animism: ["POW"],
  Dueling: ["FIN"],
  Ninjutsu: ["FIN"],
  Mesmerism: ["FIN"],
  Infusion: ["REA"],
  Kineticism: ["REA"],
  Elementalism: ["REA"],
} as const;

export type Art = keyof typeof UTILITY | keyof typeof COMBAT;

/** Arts, traits, training and abilities each come in these two families, with separate budgets. */
export const FAMILIES = ["Utility", "Combat"] as const;
export type Family = (typeof FAMILIES)[number];

export const ARTS_OF = { Utility: Object.keys(UTILITY) as Art[], Combat: Object.keys(COMBAT) as Art[] };
export const ARTS = [...ARTS_OF.Utility, ...ARTS_OF.Combat] as [Art, ...Art[]];

/** The attributes that an Art's modifier counts, the proactive or primary one first. */
export const ART_ATTRIBUTES: Record<Art, readonly Attribute[]> = { ...UTILITY, ...COMBAT };

export function isArt(name: string): name is Art {
  return Object.hasOwn(ART_ATTRIBUTES, name);
}

export function familyOf(art: Art): Family {
  return art in COMBAT ? "Combat" : "Utility";
}

export const TRAITS = {
  Hero: { family: "Utility", attribute: "POW" },
  Rake: { family: "Utility", attribute: "FIN" },
  Sage: { family: "Utility", attribute: "REA" },
  Loomer: { family: "Combat", attribute: "END" },
  Skirmisher: { family: "Combat", attribute: "REF" },
  Quill: { family: "Combat", attribute: "FOC" },
} as const satisfies Record<string, { family: Family; attribute: Attribute }>;
export type Trait = keyof typeof TRAITS;
export const TRAIT_NAMES = Object.keys(TRAITS) as [Trait, ...Trait[]];

/** Other names for two of the traits, in lower case. */
export const TRAIT_ALIASES: ReadonlyMap<string, Trait> = new Map([
  ["artist", "Rake"],
  ["weaver", "Skirmisher"],
]);
