// What an entry says of when its monster joins or leaves a fight. Books use these headings for other things too,
// so a value that does not fit is passed over, and the report says so.

import { quoted } from "../../../engine/suggest.ts";
import { foldHeading } from "../../../read/table/headings.ts";
import { type Monster, monsterSchema } from "../monster.ts";
import { USUAL_MORALE } from "../morale.ts";
import { wordsIn } from "./asides.ts";
import type { Aside } from "./stats.ts";

type Conduct = Pick<Monster, "morale" | "leader" | "arrives">;

const FEARLESS = /^(fearless|unbreakable|never( (flees|checks|breaks|runs|retreats))?|(fights )?to the death)\.?$/i;
const RANGE = /^(\d+) ?(?:[-–—]|to) ?(\d+)\b(?!%)/;

/** Of `7 (9)` the first counts, and of `8-10` the middle. A share or a roll of dice is no score. */
function scoreIn(value: unknown): unknown {
  if (typeof value === "number") return value;
  const words = wordsIn(value);
  if (FEARLESS.test(words)) return 12;
  const [, low, high] = words.match(RANGE) ?? [];
  if (low) return Number(high) > 12 ? undefined : Math.round((Number(low) + Number(high)) / 2);
  return words.match(/^(?:[a-z ]+\()?(\d+)(?![\d%]|[.,]\d|d\d|[-–]\d)/i)?.[1];
}

const keyOf = ({ label = "" }: Aside): string => foldHeading(label).replace(/^(ml|moral)$/, "morale");

export function conductIn(aside: Aside): Conduct | undefined {
  const key = keyOf(aside);
  if (key !== "morale" && key !== "leader" && key !== "arrives") return undefined;
  const { data } = monsterSchema.shape[key].safeParse(key === "morale" ? scoreIn(aside.value) : aside.value);
  return data === undefined ? undefined : { [key]: data };
}

/** What to say of a morale score that was not read, or not as it stands. A blank or a dash is simply none. */
export function moraleDoubt(others: readonly Aside[]): string | undefined {
  const aside = others.find((each) => keyOf(each) === "morale");
  const words = typeof aside?.value === "number" ? String(aside.value) : wordsIn(aside?.value);
  if (!aside || /^[-–—]?$/.test(words)) return undefined;
  const score = conductIn(aside)?.morale;
  if (score === undefined)
    return `morale ${quoted(words)} is not a score from 2 to 12, so ${USUAL_MORALE} was played. Give 12 for one that never flees.`;
  return FEARLESS.test(words) || RANGE.test(words) ? `morale ${quoted(words)} was read as ${score}.` : undefined;
}
