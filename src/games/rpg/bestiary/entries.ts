// Monsters given as keys and values: in a JSON or YAML file, or in a page's front matter or fenced block.

import type { Place } from "../../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../../engine/paths.ts";
import { placeOf } from "../../../read/origins.ts";
import { foldHeading, headingMatcher } from "../../../read/table/headings.ts";
import { unnested, withNumbered } from "./parts.ts";
import { parseStatLine } from "./stat-line.ts";
import { type Aside, BESTIARY, hasAttack, hasHp, type Written } from "./stats.ts";

const LIST_KEYS = ["monsters", "bestiary", "creatures"];
/** These hold the monsters only if they hold a list. */
const WRAPPER_KEYS = ["monster", "results", "data"];
const STATS_KEY = /^(stats|statblocks?|statistics|attributes)$/;
const VARIANT_KEYS = ["variants", "variations", "versions", "forms", "subtypes"];

const matchKeys = headingMatcher(BESTIARY.columns);

/** A monster from named values: a table's row or a set of keys. One of them may hold a whole stat line. */
export function writtenOf(place: Written["place"], given: Written["stats"], others: Aside[]): Written {
  const flat = unnested(given);
  const {
    stats: { statLine, ...stats },
    others: left,
  } = withNumbered({ ...flat, others: [...others, ...flat.others] });
  if (typeof statLine !== "string") return { place, stats, others: left };
  // Stats given beside the line come first.
  const line = parseStatLine(statLine);
  const isOverruled = (stat: "attacks" | "damage"): boolean =>
    stats[stat] !== undefined && stats[stat] !== line.stats[stat];
  const overruled = (["attacks", "damage"] as const).filter(isOverruled).map((stat) => ({ value: line.stats[stat] }));
  return { place, stats: { ...line.stats, ...stats }, others: [...left, ...line.others, ...overruled] };
}

/** Some bestiaries keep the numbers under a key of their own. */
function flattened(given: Keyed): Keyed {
  const key = Object.keys(given).find((each) => STATS_KEY.test(foldHeading(each)) && isKeyed(given[each]));
  if (key === undefined) return given;
  const { [key]: inner, ...outer } = given;
  return { ...(inner as Keyed), ...outer };
}

function fromKeys(entry: Keyed, place: Written["place"]): Written {
  const filled = Object.entries(entry).filter(([, value]) => value != null && value !== "");
  const known = matchKeys(filled.map(([key]) => key));
  const stats = Object.fromEntries([...known].map(([stat, at]) => [stat, filled[at][1]]));
  const used = new Set(known.values());
  const others = filled.flatMap(([label, value], at) => (used.has(at) ? [] : { label, value }));
  return { ...writtenOf(place, stats, others), attacksLabel: filled[known.get("attacks") ?? -1]?.[0] };
}

/** The monster of a set of keys, or one for each of its variants, which share the keys that they do not give. */
export function monstersOfKeys(given: Keyed, place: Written["place"]): Written[] {
  const holdsVariants = (key: string): boolean =>
    VARIANT_KEYS.includes(foldHeading(key)) ||
    (STATS_KEY.test(foldHeading(key)) &&
      Object.values(given[key] ?? {}).every((each) => isKeyed(each) && hasHp(fromKeys(each, place))));
  const key = Object.keys(given).find(holdsVariants) ?? "";
  const { [key]: variants, ...shared } = given;
  const base = fromKeys(flattened(shared), place);
  const forms = Object.entries(typeof variants === "object" ? (variants ?? {}) : {}).flatMap(([label, variant]) => {
    if (!isKeyed(variant)) return [];
    const own = fromKeys(flattened(variant), { ...place, line: placeOf(variant)?.line ?? place.line });
    if (Object.keys(own.stats).every((stat) => stat === "name")) return [];
    const [family, form] = [String(base.stats.name ?? ""), String(own.stats.name ?? label)];
    const name = form.toLowerCase().includes(family.toLowerCase()) ? form : `${family} ${form}`;
    // Hit dice of its own replace the family's HP too, and attacks with their own dice its damage.
    const { hp, hitDice, damage, ...rest } = base.stats;
    const kept = { ...(!hasHp(own) && { hp, hitDice }), ...(!/d\d/.test(`${own.stats.attacks}`) && { damage }) };
    return { ...own, stats: { ...rest, ...kept, ...own.stats, name }, others: [...own.others, ...base.others] };
  });
  if (forms.length === 0) return [fromKeys(flattened(given), place)];
  const isWhole = hasHp(base) && hasAttack(base);
  return isWhole ? [base, ...forms] : forms;
}

const isMonster = (value: Keyed): boolean => {
  const known = matchKeys(Object.keys(value));
  return "from" in value || ["name" as const, ...BESTIARY.needs[0]].some((stat) => known.has(stat));
};

/** A list, one monster, `{ monsters: […] }`, or monsters by name. */
export function entriesOf(document: unknown): { entry: unknown; name?: string; place?: Place }[] {
  if (Array.isArray(document)) return document.map((entry, i) => ({ entry, place: placeOf(document, [i]) }));
  if (!isKeyed(document)) return [{ entry: document }];
  const keys = Object.keys(document).filter((key) => key !== "format" && key !== "$schema");
  const listKey = keys.find(
    (key) => LIST_KEYS.includes(foldHeading(key)) || (WRAPPER_KEYS.includes(key) && Array.isArray(document[key])),
  );
  if (listKey !== undefined) return entriesOf(document[listKey]);
  if (isMonster(document)) return [{ entry: document, place: placeOf(document) }];
  return keys.flatMap((name) =>
    Array.isArray(document[name])
      ? entriesOf(document[name])
      : { entry: document[name], name, place: placeOf(document, [name]) },
  );
}
