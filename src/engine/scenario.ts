// Checks a scenario, whose files are already inlined, and turns it into the rows to answer.

import { DeclaredKeys } from "./declared-keys.ts";
import { droppedKeyNotes } from "./dropped-keys.ts";
import { InputError } from "./errors.ts";
import { isModel, type Kind, type KindList } from "./kind.ts";
import { isKeyed, type Keyed } from "./paths.ts";
import { checkPoints, type Point } from "./points.ts";
import type { Assignment } from "./reach.ts";
import { type Bound, COMMON_KEYS, commonSchema, DEFAULT_SETTINGS, type Goal, type Settings } from "./settings.ts";
import { unknownWord } from "./suggest.ts";
import { validate } from "./validate.ts";

export interface Scenario {
  kind: Kind;
  title: string;
  settings: Settings;
  expect: Bound[];
  /** With this, the last swept path is the number to solve for. */
  solve?: Goal;
  eachRuling?: boolean;
  /** One for each mix of swept values: those values, and the kind's checked parameters. */
  points: Point[];
  /** The form that a Result keeps. */
  normalised: Keyed;
  /** What the checking had to report. */
  notes: string[];
}

/** For a file that was given in place of a scenario. */
export const FOR_DATA_FILES =
  "To use or compare a party, a bestiary, a roster or a formula, name it in a scenario, or see oddsmith --help for a command that takes it.";

export async function findKind(scenario: Keyed, kinds: KindList): Promise<Kind> {
  const name = scenario.kind;
  const known = Object.keys(kinds);
  if (name == null)
    throw new InputError(`is missing; give one of ${known.join(", ")}. ${FOR_DATA_FILES}`, { path: ["kind"] });
  const match = known.find((kind) => kind === name) ?? known.find((kind) => kind === String(name).trim().toLowerCase());
  if (!match)
    throw new InputError(`${unknownWord(name, "a kind", known)} A model of your own needs --model FILE.`, {
      path: ["kind"],
    });
  return kinds[match](scenario);
}

/** What two rows' parameters have in common. A default that follows a swept value must not be written down as fixed. */
function shared(a: unknown, b: unknown): unknown {
  if (a === b) return a;
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    const items = a.map((item, i) => shared(item, b[i]));
    return items.includes(undefined) ? undefined : items;
  }
  if (!isKeyed(a) || !isKeyed(b)) return undefined;
  const kept: Keyed = {};
  for (const key of Object.keys(a)) {
    const value = shared(a[key], b[key]);
    if (value !== undefined) kept[key] = value;
  }
  return kept;
}

/** A model that declares a key of every scenario would play its own default, whatever the scenario gave. */
function checkOwnKeys(kind: Kind, given: Keyed): void {
  const keys = new DeclaredKeys(kind.schema);
  const taken = COMMON_KEYS.find((key) => key !== "kind" && given[key] != null && keys.has(key));
  if (taken)
    throw new InputError(
      `is a key of every scenario, so it would never reach the model "${kind.kind}". Rename it there.`,
      {
        path: [taken],
      },
    );
}

/** `set` are overrides of the kind's own keys, made in order before any sweep. `isOneRow` is for a replay. */
export async function checkScenario(
  given: unknown,
  kinds: KindList,
  { set = [], isOneRow }: { set?: readonly Assignment[]; isOneRow?: boolean } = {},
): Promise<Scenario> {
  if (!isKeyed(given)) throw new InputError("A scenario is a set of keys, starting with one such as kind: fight.");
  const kind = await findKind(given, kinds);
  checkOwnKeys(kind, given);
  const common = validate(commonSchema, given);
  const hasNoRulings = given.rulings === null || (isKeyed(given.rulings) && Object.keys(given.rulings).length === 0);
  const own = Object.entries(given).filter(
    ([key]) => !COMMON_KEYS.includes(key) && !(key === "rulings" && hasNoRulings),
  );
  const { solve, eachRuling } = common;
  if ([solve, eachRuling, common.expect?.length].filter(Boolean).length > 1) {
    const path = [solve ? "solve" : "eachRuling"];
    throw new InputError("solve, eachRuling and expect each ask a different question: use one at a time.", { path });
  }
  const asked = {
    set,
    sweep: common.sweep ?? {},
    method: isOneRow ? undefined : (common.method ?? DEFAULT_SETTINGS.method),
  };
  const pointsOf = (input: Keyed): Point[] => checkPoints(kind, { ...asked, input }, solve);
  const input = Object.fromEntries(own);
  const points = pointsOf(input);
  const notes = isModel(kind) ? droppedKeyNotes(input, new DeclaredKeys(kind.schema), points, pointsOf) : [];

  const defaults = { ...DEFAULT_SETTINGS, ...("defaults" in kind ? kind.defaults?.(points[0].params) : {}) };
  const { method = defaults.method, precision = defaults.precision, seed = defaults.seed, expect = [] } = common;
  const trials = common.trials ?? (common.precision === undefined ? defaults.trials : undefined);
  const title = common.title ?? kind.title ?? kind.kind;
  const normalised = {
    kind: kind.kind,
    title,
    ...(points.map(({ params }) => params).reduce(shared) as Keyed),
    ...(common.sweep && { sweep: common.sweep }),
    ...(solve && { solve }),
    ...(eachRuling && { eachRuling }),
    method,
    ...(trials ? { trials } : { precision }),
    seed,
    ...(expect.length > 0 && { expect }),
  };
  const settings = { method, trials, precision, seed };
  return { kind, title, settings, expect, solve, eachRuling, points, normalised, notes };
}
