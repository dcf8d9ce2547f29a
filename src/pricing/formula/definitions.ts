// A version records what each ability was when its price was fitted, as a price is only right for that.

import type * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import type { Keyed } from "../../engine/paths.ts";
import { validate } from "../../engine/validate.ts";
import { listed } from "../../report/figures.ts";
import { type Defined, definedIn, findAbility } from "../game/abilities.ts";
import type { Game } from "../game/game.ts";
import type { Formula } from "./formula.ts";

/** What is played of a definition: all but its name, its wording and its labels. */
export function frozen({ name, source, example, text, ...played }: Defined & { text?: string }): Keyed {
  return JSON.parse(JSON.stringify(played));
}

/** The abilities that a version or some records hold, as the game reads them. */
export function recordedAbilities(game: Game, { definitions = {} }: Pick<Formula, "definitions">): Defined[] {
  const abilities = Object.entries(definitions).map(([name, played]) => ({ ...played, name }));
  const schema = game.abilities && (game.setting.abilities as z.ZodType<Defined[]> | undefined);
  if (!schema || abilities.length === 0) return abilities;
  try {
    return validate(schema, abilities);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [at, ...within] = error.path;
    throw new InputError(error.reason, { path: ["definitions", abilities[Number(at)]?.name ?? "", ...within] });
  }
}

/** Each ability that is `defined` otherwise than a version or some records hold it. */
export function changedAbilities(
  game: Game,
  holder: Pick<Formula, "definitions">,
  defined: readonly Defined[],
): Record<"name" | "how", string>[] {
  return recordedAbilities(game, holder).flatMap((old) => {
    const current = findAbility(old.name, defined);
    const [then, now] = [frozen(old), frozen(current ?? old)];
    const shown = (value: unknown): string => JSON.stringify(value)?.replaceAll('"', "") ?? "none";
    const keys = Object.keys({ ...then, ...now }).filter((key) => shown(then[key]) !== shown(now[key]));
    const how = keys.map((key) => `${key} was ${shown(then[key])}, and is ${shown(now[key])}`);
    return keys.length > 0 ? { name: old.name, how: how.join("; ") } : [];
  });
}

/** A note of each ability whose definition is no longer the one that its price was fitted to. */
export function changedAbilityNotes(game: Game, formula: Formula, defined: readonly Defined[]): string[] {
  const { version } = formula;
  const changes = changedAbilities(game, formula, defined);
  if (changes.length === 0) return [];
  const [names, isOne] = [changes.map(({ name }) => (name.includes(" ") ? `"${name}"` : name)), changes.length === 1];
  return [
    `${listed(changes.map(({ name, how }) => `${name} (${how})`))} ${isOne ? "has" : "have"} changed since ${version} was fitted, so ${isOne ? "its price" : "their prices"} may be wrong. ${formula.shape === "list" ? "Price the cards afresh." : `To mend that, fit again with --from ${version} --pin --free ${names.join(",")}, your --abilities and --save.`}`,
  ];
}

/** A scenario's parameters, with what the versions recorded for each ability that nothing else defines. */
export function withFrozen<Params extends Keyed>(game: Game, params: Params, formulas: readonly Formula[]): Params {
  const defined = [...definedIn(game, params)];
  for (const ability of formulas.flatMap((formula) => recordedAbilities(game, formula)))
    if (!findAbility(ability.name, defined)) defined.push(ability);
  return defined.length > definedIn(game, params).length && game.abilities ? { ...params, abilities: defined } : params;
}
