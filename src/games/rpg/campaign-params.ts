// What a campaign's scenario says.

import * as z from "zod";
import { whole } from "../../engine/fields.ts";
import { grouped } from "../../engine/limits.ts";
import { nameOr } from "../../engine/name-or.ts";
import { byHero, checkHeroNames, namesIn } from "./by-hero.ts";
import { checkEncounters, dayNotes, dayShape, fightCount, journeyNotes } from "./day-params.ts";
import { awardsSchema, chanceOf, DEEDS, earnersOf, type SessionAwards } from "./experience.ts";
import { RPG_LIMITS } from "./limits.ts";
import { planField } from "./spending.ts";

export const campaignSchema = z
  .strictObject({
    ...dayShape,
    sessions: whole(1, RPG_LIMITS.sessions).default(10).describe("Each plays the encounters, then a long rest."),
    awards: awardsSchema,
    xp: byHero(whole(0, RPG_LIMITS.xp))
      .default(0)
      .describe("XP to spend before the first session: for every hero, or for each by name."),
    spend: nameOr(
      planField(["compare", "none"]),
      z.record(z.string(), planField(["none"]), {
        error: ({ input }) =>
          Array.isArray(input) ? 'give the purchases as one text, as in "4 hp, proficiency, hp".' : undefined,
      }),
    )
      .default("compare")
      .describe(
        'hp, proficiency, none or purchases in order ("4 hp, proficiency, hp"): for every hero, or for each by name. compare spends on HP, and plays each campaign again spending on proficiency.',
      ),
  })
  .superRefine((params, context) => {
    const { heroes, sessions, awards } = params;
    checkEncounters(params, context);
    for (const key of ["xp", "spend"] as const) checkHeroNames(heroes, namesIn(params[key]), context, [key]);
    for (const [i, each] of [awards].flat().entries()) {
      const path = Array.isArray(awards) ? ["awards", i] : ["awards"];
      for (const deed of DEEDS) checkHeroNames(heroes, earnersOf(each[deed]) ?? [], context, [...path, deed]);
    }
    const fights = sessions * fightCount(params);
    if (fights <= RPG_LIMITS.campaignFights) return;
    const message = `${grouped(fights)} fights in all is past the limit of ${grouped(RPG_LIMITS.campaignFights)}.`;
    context.addIssue({ code: "custom", path: ["sessions"], message });
  });

export type CampaignParams = z.output<typeof campaignSchema>;

function awardsText(awards: SessionAwards): string {
  const told = Object.entries(awards).map(([name, award]) => {
    const earners = earnersOf(award);
    const whose = earners ? ` (for ${earners.join(" and ") || "nobody"})` : "";
    return `${name} ${Number((100 * chanceOf(award)).toFixed(4))}%${whose}`;
  });
  return told.join(", ");
}

export function campaignNotes(params: CampaignParams): string[] {
  const { awards, sessions } = params;
  const told = Array.isArray(awards)
    ? awards.slice(0, sessions).map((each, i) => `in session ${i + 1}, ${awardsText(each)}`)
    : [awardsText(awards)];
  const again = Array.isArray(awards) && awards.length < sessions ? "; and then the same again" : "";
  return [
    "Every session has the same encounters and ends in a long rest. The dead are not replaced, and count in the final HP and proficiency as they were when they died.",
    `How often a session earns each award is our assumption, set under awards: ${told.join("; ")}${again}.`,
    `1 XP buys 1 HP. A rank of proficiency costs 3 XP plus the ${params.rulings.proficiencyPrice} rank, and a hero saves up for it.`,
    ...dayNotes(params),
    ...journeyNotes(params),
  ];
}
