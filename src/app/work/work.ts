// What the user has set up on each tab: the format of saved work and of links.

import * as z from "zod";
import { cardsWorkSchema, FIRST_CARDS } from "../tabs/cards/cards-work.ts";
import { encounterWorkSchema, FIRST_ENCOUNTER } from "../tabs/encounter/encounter-work.ts";
import { FIRST_ODDS, oddsWorkSchema } from "../tabs/odds/odds-work.ts";
import { FIRST_SCENARIO, scenarioWorkSchema } from "../tabs/scenario/scenario-work.ts";

export const WORK_FORMAT = 1;

export const TABS = ["encounter", "cards", "odds", "scenario"] as const;
export type Tab = (typeof TABS)[number];

export const isTab = (word: string): word is Tab => TABS.includes(word as Tab);

export const workSchema = z.strictObject({
  tab: z.enum(TABS),
  encounter: encounterWorkSchema,
  cards: cardsWorkSchema,
  odds: oddsWorkSchema,
  scenario: scenarioWorkSchema,
});

export type Work = z.output<typeof workSchema>;

export const FIRST_WORK: Work = {
  tab: "encounter",
  encounter: FIRST_ENCOUNTER,
  cards: FIRST_CARDS,
  odds: FIRST_ODDS,
  scenario: FIRST_SCENARIO,
};
