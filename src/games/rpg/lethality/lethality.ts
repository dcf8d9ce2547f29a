// Will this kill my party? A ranking, an encounter, suggested groups, the tier grid, or what abilities are worth.

import { defineAnalysis, type Findings } from "../../../engine/analysis.ts";
import type { Monster } from "../monster.ts";
import { VERDICT_RULE } from "../verdict.ts";
import { Arena, rulingsIn } from "./arena.ts";
import { type EncounterDetails, judgeEncounter } from "./encounter.ts";
import { encounterGroup } from "./encounter-text.ts";
import { bare, plainMonster, surveyNotes } from "./monster-row.ts";
import { type LethalityParams, lethalitySchema, questionOf, SURVEY_PRECISION } from "./params.ts";
import { rank } from "./ranking.ts";
import type { SuggestDetails } from "./suggest.ts";
import { type TierDetails, tierGrid, tierMonsters } from "./tier-grid.ts";

/** What abilities are tried on when no monster is given: the game places orcs at Rugged and Dangerous. */
const ORC = plainMonster("Orc", 15, 5, 1);

/** The monsters that the question is about. */
function subjectsOf(params: LethalityParams): Monster[] {
  const { monsters, encounter, worth, suggest } = params;
  if (!monsters) return worth ? [ORC] : tierMonsters();
  if (suggest) return monsters.map((monster) => ({ ...monster, count: 1 }));
  return encounter ? encounterGroup(encounter, monsters) : monsters;
}

/** The same, with the abilities that will be played. */
function asPlayed(params: LethalityParams): Monster[] {
  const tried = params.worth && { traits: [], abilities: params.abilities.map(({ name }) => name) };
  return subjectsOf(params).map((monster) => ({ ...bare(monster), ...tried }));
}

export type LethalityDetails = { question: "ranking" | "worth" } | EncounterDetails | SuggestDetails | TierDetails;

async function answer(arena: Arena, params: LethalityParams): Promise<Findings<LethalityDetails>> {
  const monsters = subjectsOf(params);
  switch (questionOf(params)) {
    case "ranking":
      return { ...(await rank(arena, monsters)), details: { question: "ranking" } };
    case "encounter":
      return judgeEncounter(arena, monsters);
    case "suggest":
      return (await import("./suggest.ts")).suggestGroups(arena, monsters, params);
    case "tiers":
      return tierGrid(arena);
    case "worth":
      // Only this question compares rows, and the statistics for that are slow to load.
      return { ...(await (await import("./worth.ts")).abilityWorth(arena, monsters)), details: { question: "worth" } };
  }
}

function whyUnplayed({ encounter, suggest, worth }: LethalityParams): string {
  if (encounter) return `the encounter "${encounter}" says which monsters fight, and how many. Set encounter instead.`;
  const ofAc = "ac counts only as the bestiary is read.";
  if (suggest) return `suggest finds the counts itself, and ${ofAc}`;
  return worth ? `worth gives the monsters their abilities itself, and ${ofAc}` : ofAc;
}

export const lethality = defineAnalysis<LethalityParams, LethalityDetails>({
  kind: "lethality",
  title: "Will this kill the party?",
  schema: lethalitySchema,
  inputs: { heroes: "heroes", monsters: "bestiary", abilities: "lethalityAbilities" },
  defaults({ monsters, encounter, worth, suggest }) {
    const isOneFight = monsters && !worth && !suggest && (encounter || monsters.length === 1);
    return isOneFight ? {} : { precision: SURVEY_PRECISION };
  },
  played: (params) => ({
    part: { ...params, ac: undefined, monsters: asPlayed(params) },
    reason: whyUnplayed(params),
  }),
  whyRowsVary: ({ suggest }) =>
    suggest && "cannot go with suggest, which would find other groups each time. Give one group as encounter.",
  rulings(params) {
    const monsters = asPlayed(params);
    const { heroes } = params;
    const question = questionOf(params);
    const groups = question === "encounter" ? [monsters] : monsters.map((monster) => [monster]);
    const bouts = groups.map((group) => ({ monsters: group, heroes }));
    // A ranking and an encounter try each stance, and a ranking and suggestions add monsters.
    const cautious = heroes.map((hero) => ({ ...hero, stance: "low" as const }));
    if (question === "encounter") bouts.push({ monsters, heroes: cautious });
    if (question === "ranking") bouts.push({ monsters: [{ ...monsters[0], count: 2 }], heroes: cautious });
    if (question === "suggest") bouts.push({ monsters: [{ ...monsters[0], count: 2 }], heroes });
    return rulingsIn(params, bouts);
  },
  async run(params, settings, host) {
    const found = await answer(new Arena(params, settings, host), params);
    const met = found.details?.question === "suggest" ? found.details.groups.flat() : asPlayed(params);
    return {
      ...found,
      notes: [VERDICT_RULE, ...(found.notes ?? []), ...surveyNotes(params, met)],
    };
  },
});
