import type { Rulings } from "../../engine/rulings.ts";

/** What neither Thrum's page nor its sheet settles. The default stands first. */
export const RULINGS = {
  ties: {
    defender: "the defender wins a tied roll",
    attacker: "the attacker wins a tied roll",
  },
  defense: {
    body: "a basic attack is met with the higher of Evasion and Resilience",
    evasion: "a basic attack is met with Evasion",
    resilience: "a basic attack is met with Resilience",
    resolve: "a basic attack is met with Resolve",
    weakest: "a basic attack aims at the lowest of Evasion, Resilience and Resolve",
  },
  initiative: {
    reroll: "tied Initiative is rolled again",
    build: "the build goes first on tied Initiative",
    opponent: "the opponent goes first on tied Initiative",
  },
} as const;

export type ThrumRulings = Rulings<typeof RULINGS>;
export const RULING_NAMES = Object.keys(RULINGS) as (keyof typeof RULINGS)[];
