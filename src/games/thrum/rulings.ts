import type { Rulings } from "../../engine/rulings.ts";

/** What neither Thrum's page nor its sheet settles. The default stands first. */
export const RULINGS = {
  ties: {
    defender: "the defender wins a tied roll",
    attacker: "the attacker wins a tied roll",
  },
  defense: {
    body: "a physical attack is met with the higher of Evasion and Resilience",
    evasion: "a physical attack is met with Evasion",
    resilience: "a physical attack is met with Resilience",
    resolve: "a physical attack is met with Resolve",
    weakest: "a physical attack aims at the lowest of Evasion, Resilience and Resolve",
  },
  initiative: {
    reroll: "tied Initiative is rolled again",
    build: "the build goes first on tied Initiative",
    opponent: "the opponent goes first on tied Initiative",
  },
} as const;

export type ThrumRulings = Rulings<typeof RULINGS>;
export const RULING_NAMES = Object.keys(RULINGS) as (keyof typeof RULINGS)[];

/** These arise only for a build that plays its best. */
const ABILITY_RULINGS = {
  opening: {
    stance: "a stance may be taken before the first round",
    none: "nobody has a stance until the end of their first turn",
  },
  renewal: {
    again: "staying in Study or Prepared Shot gives its Mark again each turn",
    once: "Study and Prepared Shot give their Mark only on entering them",
  },
  burning: {
    wakes: "Fatigue from Burning ends Dazed, as other harm does",
    spares: "Fatigue from Burning does not end Dazed",
  },
  pressed: {
    statuses: "Dazed and Mark are no Statuses, so they do not set off Press Advantage",
    dazed: "Dazed sets off Press Advantage, as a Status does, but Mark does not",
    marked: "Mark sets off Press Advantage, as a Status does, but Dazed does not",
    both: "Dazed and Mark set off Press Advantage, as a Status does",
  },
  effects: {
    listed: "what an attack does whether it hits or not comes before its roll, if the game lists it first",
    after: "what an attack does whether it hits or not comes after its roll",
  },
  halves: {
    down: "half an attribute rounds down",
    up: "half an attribute rounds up",
  },
  overexert: {
    hit: "Addle's Overexert deals its Stress only on a hit",
    always: "Addle's Overexert deals its Stress on a miss too",
  },
  potential: {
    none: "a bout starts with no Potential, as the first after downtime does",
    full: "a bout starts with full Potential, carried over from earlier fights",
  },
  freeNova: {
    once: "a Nova that costs no Potential is still used only once a fight",
    again: "a Nova that costs no Potential spends none, and so may be used again",
  },
  sacrifice: {
    harm: "Soul Bond's Minion does not pay for Stress that its owner's own abilities cost",
    costs: "Soul Bond's Minion may pay for Stress that its owner's own abilities cost",
  },
  readings: {
    ours: "an ability whose text leaves room is played as the notes say",
    none: "an ability whose text leaves room is not played",
  },
} as const;

export const BOUT_RULINGS = { ...RULINGS, ...ABILITY_RULINGS };
export type BoutRulings = Rulings<typeof BOUT_RULINGS>;
export type BoutRulingName = keyof typeof BOUT_RULINGS;
export const BOUT_RULING_NAMES = Object.keys(BOUT_RULINGS) as BoutRulingName[];
