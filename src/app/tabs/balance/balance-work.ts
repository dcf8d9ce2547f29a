// The documents of the Balance tab: each is a Result that was worked out for a roster, and is part of it.

import * as z from "zod";
import type { Stored } from "../../library/document.ts";
import { type Doc, defineKind } from "../../library/kind.ts";
import { allOf, edit, openOf } from "../../work/documents.ts";
import { lastShown, openPart, show, showPart } from "../../work/store.ts";
import { ROSTER, type Roster } from "../cards/cards-work.ts";
import { type Choices, USUAL_CHOICES } from "./choices.ts";

export const QUESTIONS = ["audit", "fit", "metagame", "rebalance", "games"] as const;
export type Question = (typeof QUESTIONS)[number];

const studySchema = z.strictObject({
  question: z.enum(QUESTIONS),
  /** As the command would save it. */
  json: z.string(),
  /** A digest of each thing that it was worked out from, such as the cards; and of the prices once its own were `taken`. */
  basis: z.record(z.string(), z.string()),
  at: z.number(),
  /** The version of any formula that it made. */
  version: z.string().optional(),
});

export type Study = z.output<typeof studySchema>;

export function showStudy(roster: string, question: Question, study?: string): void {
  show(study ? [study, roster] : [roster]);
  showPart("balance", question);
}

export const STUDY = defineKind({
  name: "study",
  heading: "Audits, fits and metagames",
  schema: studySchema,
  toFile: ({ name, content }) => [`${name}.json`, content.json],
  open: ({ id, owner = "", content }) => showStudy(owner, content.question, id),
});

export const openQuestion = (): Question => openPart("balance", QUESTIONS);

/** The newest first. */
export function studiesOf({ id }: Doc<Roster>, question: Question): Doc<Study>[] {
  return allOf(STUDY)
    .filter(({ owner, content }) => owner === id && content.question === question)
    .sort((a, b) => b.content.at - a.content.at);
}

export function openStudy(roster: Doc<Roster>, question: Question): Doc<Study> | undefined {
  const studies = studiesOf(roster, question);
  return lastShown(studies) ?? studies[0];
}

export function shownOnBalanceTab(): Stored[] {
  const roster = openOf(ROSTER);
  return [roster, openStudy(roster, openQuestion()) ?? []].flat();
}

export const choicesOf = ({ content }: Doc<Roster>): Choices => content.balance ?? USUAL_CHOICES;

export function choose(roster: Doc<Roster>, changes: Partial<Choices>): void {
  edit(roster, { balance: { ...choicesOf(roster), ...changes } });
}
