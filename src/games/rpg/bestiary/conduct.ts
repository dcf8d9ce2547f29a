// What an entry says of when its monster joins or leaves a fight. Books use these headings for other things too,
// so a value that does not fit is passed over, and the report lists its heading as not used.

import { foldHeading } from "../../../read/table/headings.ts";
import { type Monster, monsterSchema } from "../monster.ts";
import { wordsIn } from "./asides.ts";
import type { Aside } from "./stats.ts";

type Conduct = Pick<Monster, "morale" | "leader" | "arrives">;

/** Of `7 (9)` the first counts. A share or a roll of dice is no score. */
const scoreIn = (value: unknown): unknown =>
  typeof value === "number" ? value : wordsIn(value).match(/^(?:[a-z ]+\()?(\d+)(?![\d%]|[.,]\d|d\d)/i)?.[1];

export function conductIn({ label = "", value }: Aside): Conduct | undefined {
  const key = foldHeading(label).replace(/^(ml|moral)$/, "morale");
  if (key !== "morale" && key !== "leader" && key !== "arrives") return undefined;
  const { data } = monsterSchema.shape[key].safeParse(key === "morale" ? scoreIn(value) : value);
  return data === undefined ? undefined : { [key]: data };
}
