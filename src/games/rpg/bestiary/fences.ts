// The parts of a Markdown page that are YAML: its front matter, and the fenced blocks of Obsidian's Fantasy Statblocks.

import { InputError } from "../../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../../engine/paths.ts";
import { skippedRow } from "../../../read/table/read-table.ts";
import { entriesOf, monstersOfKeys } from "./entries.ts";
import { hasStatLines } from "./stat-line.ts";
import { hasAttack, hasHp, type Written } from "./stats.ts";
import type { Unread } from "./unread.ts";

export interface Fenced {
  /** The page with those parts left blank, so that the rest keeps its lines. */
  rest: string;
  monsters: Written[];
  unread: Unread[];
  /** What the front matter calls the page, where it holds no monster. */
  title?: string;
}

/** At the top of the page, or lower down where notes were put together and it opens with a name. */
const FRONT_MATTER =
  /(?:(?<![\s\S])---[ \t]*\n|^---[ \t]*\n(?=(?:name|title):))((?:.*\n){0,500}?)(?:---|\.\.\.)[ \t]*$/gim;
/** A block that is never closed ends where the next opens, and so costs only its own monster. */
const FENCE =
  /^([> \t]*)(?:`{3,}|~{3,}) ?(statblock|ya?ml|json)\b.*\n((?:(?![> \t]*(?:```|~~~)).*\n)*)(?:[> \t]*(?:`{3,}|~{3,})[ \t]*$)?/gim;

const linesIn = (text: string): number => text.split("\n").length - 1;

interface Part {
  whole: string;
  index: number;
  yaml: string;
  kind: "front" | "statblock" | "other";
}

function partsOf(page: string): Part[] {
  const fronts = [...page.matchAll(FRONT_MATTER)].map(
    ({ 0: whole, 1: yaml, index }): Part => ({ whole, index, yaml, kind: "front" }),
  );
  const fences = [...`${page}\n`.matchAll(FENCE)].map(
    ({ 0: whole, 1: margin, 2: language, 3: body, index }): Part => ({
      whole,
      index,
      yaml: margin.includes(">") ? body.replace(/^(?:[ \t]*> ?)+/gm, "") : body,
      kind: language.toLowerCase() === "statblock" ? "statblock" : "other",
    }),
  );
  return [...fronts, ...fences].sort((a, b) => a.index - b.index);
}

/** Front matter that is not quite YAML, as with a colon in a value, still has a key and its text on each line. */
function plainKeys(yaml: string): Keyed {
  return Object.fromEntries([...yaml.matchAll(/^(\w[^:\n]*): *"?(.*?)"?$/gm)].map(([, key, value]) => [key, value]));
}

/** Adds what a part holds. False if it holds no monster and may yet be stat lines. */
async function readPart({ yaml, kind }: Part, place: Written["place"], found: Fenced): Promise<boolean> {
  let document: unknown;
  try {
    document = (await import("../../../read/yaml.ts")).parseYaml(yaml, place.file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (kind === "statblock") {
      const at = { ...place, line: place.line + (error.place?.line ?? 0) };
      const name = yaml.match(/^"?name"?: *"?([^"\n]{1,60})/m)?.[1];
      const problem = skippedRow(at, name ? `${name}: ${error.reason}` : error.reason);
      found.unread.push({ cause: "entry", name, problem });
      return true;
    }
    // Read so, a nested list would be lost.
    document = kind === "front" && !/^[ \t-]/m.test(yaml) ? plainKeys(yaml) : undefined;
  }
  const monsters = entriesOf(document)
    .flatMap(({ entry, name }) => (isKeyed(entry) ? monstersOfKeys(name ? { name, ...entry } : entry, place) : []))
    .filter((monster) => kind === "statblock" || hasHp(monster) || hasAttack(monster));
  // In a stat block, `monster: Goblin` recalls one from the vault, and the other keys only change it.
  const recalled =
    kind === "statblock" && isKeyed(document) && !document.actions && (document.monster ?? document.creature);
  for (const monster of monsters) {
    const parent = recalled && hasHp(monster) && !hasAttack(monster) ? [{ label: "extends", value: recalled }] : [];
    found.monsters.push({ ...monster, others: [...monster.others, ...parent], place });
  }
  if (monsters.length > 0 || kind !== "front" || !isKeyed(document)) return monsters.length > 0;
  found.title = [document.name, document.title].find((each) => typeof each === "string");
  return !hasStatLines(yaml);
}

export async function fencedIn(page: string, file: string): Promise<Fenced> {
  const found: Fenced = { rest: "", monsters: [], unread: [] };
  let [end, line] = [0, 1];
  for (const part of partsOf(page)) {
    const { whole, index } = part;
    if (index < end) continue;
    const between = page.slice(end, index);
    line += linesIn(between);
    const isTaken = await readPart(part, { file, line }, found);
    found.rest += between + (isTaken ? "\n".repeat(linesIn(whole)) : whole);
    [end, line] = [index + whole.length, line + linesIn(whole)];
  }
  return { ...found, rest: found.rest + page.slice(end) };
}
