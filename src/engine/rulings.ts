// A game's rulings are declared once; the schema and the report's wording both come from that.

import * as z from "zod";
import { choice } from "./fields.ts";
import { setPath } from "./paths.ts";
import type { Point } from "./points.ts";
import type { OpenRuling, Result, Ruling } from "./result.ts";
import type { Scenario } from "./scenario.ts";
import { validate } from "./validate.ts";

/** For each ruling, its choices and what each means. The default stands first. */
export type RulingBook = Record<string, Record<string, string>>;

export type Rulings<Book extends RulingBook> = { [Name in keyof Book]: keyof Book[Name] & string };

/** The schema of a scenario's `rulings` key. It fills in every default. */
export function rulingsSchema<Book extends RulingBook>(book: Book): z.ZodType<Rulings<Book>> {
  const fields = Object.entries(book).map(([name, meanings]) => {
    const words = Object.keys(meanings) as [string, ...string[]];
    return [name, choice(`a choice for ${name}`, words).default(words[0])];
  });
  const schema = z.strictObject(Object.fromEntries(fields)).prefault({});
  return schema as z.ZodType as z.ZodType<Rulings<Book>>;
}

/** The named rulings, as a report prints them, with the `revisions` of those that have one as they are chosen. */
export function describeRulings<Book extends RulingBook>(
  book: Book,
  chosen: Rulings<Book>,
  names: readonly (keyof Book & string)[],
  revisions: Partial<Record<keyof Book, number>> = {},
): OpenRuling[] {
  return names.map((name) => ({
    name,
    value: chosen[name],
    meaning: book[name][chosen[name]],
    alternatives: Object.keys(book[name]).filter((word) => word !== chosen[name]),
    ...(revisions[name] && { revision: revisions[name] }),
  }));
}

const VARIES = "; this differs in other rows";

/** Each ruling once, with all the values that the rows gave it. */
export function mergeRulings(rulings: Iterable<Ruling>): Ruling[] {
  const byName = new Map<string, Map<string, string>>();
  const revisions = new Map<string, number>();
  for (const { name, value, meaning, revision } of rulings) {
    const meanings = byName.get(name) ?? new Map<string, string>();
    // A meaning may hold a figure that is swept.
    const first = meanings.get(value) ?? meaning;
    meanings.set(value, first === meaning || first.endsWith(VARIES) ? first : first + VARIES);
    byName.set(name, meanings);
    if (revision) revisions.set(name, Math.max(revision, revisions.get(name) ?? 0));
  }
  // Those of whole Results are merged already, and one may hold another.
  for (const values of byName.values())
    for (const merged of [...values.keys()].filter((value) => value.includes(", ")))
      for (const part of merged.split(", ")) values.delete(part);
  return [...byName].map(([name, values]) => ({
    name,
    value: [...values.keys()].join(", "),
    meaning: [...values].map(([value, meaning]) => (values.size > 1 ? `${value}: ${meaning}` : meaning)).join("; "),
    ...(revisions.has(name) && { revision: revisions.get(name) }),
  }));
}

/** The values are those asked. Under `eachRuling` the alternatives are played too, so their revisions count. */
export function rulingsOf({ kind, points, eachRuling }: Scenario): Ruling[] {
  const of = (params: unknown): OpenRuling[] => kind.rulings?.(params) ?? [];
  const asked = mergeRulings(points.flatMap(({ params }) => of(params)));
  if (!eachRuling) return asked;
  const tried = mergeRulings(
    points.flatMap((point) => [point, ...alternativesOf(kind, point)]).flatMap(({ params }) => of(params)),
  );
  return asked.map((ruling) => {
    const revision = tried.find(({ name }) => name === ruling.name)?.revision;
    return revision ? { ...ruling, revision } : ruling;
  });
}

/** A point again under each other value of each of its rulings. */
export function alternativesOf(kind: Scenario["kind"], { labels, params, flags }: Point): Point[] {
  return (kind.rulings?.(params) ?? []).flatMap(({ name, alternatives = [] }) =>
    alternatives.map((word) => ({
      labels: { ...labels, ruling: `${name}: ${word}` },
      params: validate(kind.schema, setPath(params, `rulings.${name}`, word)),
      flags: [...flags, "--set", `rulings.${name}=${word}`],
    })),
  );
}

/** How a Result was played. */
export type Play = Pick<Result, "rulings" | "revision">;

export function playOf(scenario: Scenario): Play {
  const { revision } = scenario.kind;
  return { rulings: rulingsOf(scenario), ...(revision && { revision }) };
}

/** Stands for a kind's own rules among the names of what was revised. */
export const THE_RULES = "the rules";

// A Result that a program made may have no rulings.
const revisionsIn = ({ rulings = [], revision }: Play): Pick<Ruling, "name" | "revision">[] => [
  { name: THE_RULES, revision },
  ...rulings,
];

/** The names of what both have, at different revisions. */
export function revisedBetween(before: Play, after: Play): string[] {
  return revisionsIn(before).flatMap(({ name, revision = 0 }) =>
    revisionsIn(after).some((other) => other.name === name && (other.revision ?? 0) !== revision) ? name : [],
  );
}
