// Making, changing and removing the user's abilities. Only a sound one is played; a faulty edit is kept beside it.

import { InputError } from "../../../../engine/errors.ts";
import type { Keyed } from "../../../../engine/paths.ts";
import { quoted } from "../../../../engine/suggest.ts";
import { validate } from "../../../../engine/validate.ts";
import { faultOfPlacing } from "../../../../games/skirmish/abilities/faults.ts";
import { type Ability, abilitySchema } from "../../../../games/skirmish/abilities/schema.ts";
import { findAbility } from "../../../../pricing/game/abilities.ts";
import { isSameName, nameKey } from "../../../../pricing/game/card.ts";
import { freeName } from "../../../library/document.ts";
import type { Doc } from "../../../library/kind.ts";
import { allOf, create, edit, find } from "../../../work/documents.ts";
import { announce, complain, library, show } from "../../../work/store.ts";
import { ABILITIES, type Abilities, abilitiesOf, ROSTER, type Roster } from "../cards-work.ts";
import { changeCards } from "../table.ts";

const HOME = "My abilities";

export type Written = Keyed & { name: string };

export interface Own {
  /** For the window's view. */
  id: string;
  /** As it stands in the form. */
  written: Written;
  /** As it last was with no fault. */
  played?: Ability;
  home: Doc<Abilities>;
}

const idOf = (name: string): string => `ability:${nameKey(name)}`;

/** Of two with one name, the later. */
export function ownAbilities({ abilities: ids }: Roster): Own[] {
  const all = ids
    .flatMap((id) => find(ABILITIES, id) ?? [])
    .flatMap((home) => {
      const { abilities, unfinished = [] } = home.content;
      return [...abilities, ...unfinished].map((written) => ({
        id: idOf(written.name),
        written,
        played: findAbility(written.name, abilities),
        home,
      }));
    });
  return [...new Map(all.map((own) => [own.id, own])).values()];
}

/** The ability as the commands would read it among those `defined`, or their fault with it. */
export function readAbility(written: Written, defined: readonly Ability[]): Ability | InputError {
  try {
    const ability = validate(abilitySchema, written);
    const fault = faultOfPlacing([ability, ...defined.filter(({ name }) => !isSameName(name, ability.name))]);
    return fault?.path[0] === 0 ? new InputError(fault.message, { path: fault.path.slice(1) }) : ability;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The list with `item` in the place of its namesake, or at the end; or with neither. */
function replaced<T extends { name: string }>(list: readonly T[], name: string, item?: T): T[] {
  const at = list.findIndex((each) => isSameName(each.name, name));
  return list.toSpliced(at < 0 ? list.length : at, 1, ...(item ? [item] : []));
}

function store(home: Doc<Abilities>, name: string, played?: Ability, faulty?: Written): void {
  const unfinished = replaced(home.content.unfinished ?? [], name, faulty);
  edit(home, {
    abilities: replaced(home.content.abilities, name, played),
    unfinished: unfinished.length > 0 ? unfinished : undefined,
  });
}

export function write(
  { home, played }: Pick<Own, "home" | "played">,
  written: Written,
  defined: readonly Ability[],
): void {
  const read = readAbility(written, defined);
  if (read instanceof InputError) store(home, written.name, played, written);
  else store(home, written.name, read);
}

export function startAbility(roster: Doc<Roster>, defined: readonly Ability[], example?: Ability): void {
  const taken = [...defined, ...ownAbilities(roster.content).map(({ written }) => written)];
  const name = freeName(example ? `My ${example.name}` : "New ability", taken);
  library.step(`Made ${name}`, () => {
    const { abilities: ids } = roster.content;
    const homes = ids.flatMap((id) => find(ABILITIES, id) ?? []);
    const home = homes.find((each) => each.name.startsWith(HOME)) ?? create(ABILITIES, HOME, { abilities: [] });
    edit(roster, { abilities: [...new Set([...ids, home.id])] });
    write({ home }, { ...example, name, source: "custom", example: undefined }, defined);
  });
  show([idOf(name)]);
}

export const rostersPlaying = ({ home }: Own): Doc<Roster>[] =>
  allOf(ROSTER).filter(({ content }) => content.abilities.includes(home.id));

/** Puts `names` in the place of an ability, on the cards of every roster that plays it and `isAffected`. */
function replaceOnCards(own: Own, names: string[], isAffected = (_: Roster) => true): void {
  for (const roster of rostersPlaying(own).filter(({ content }) => isAffected(content))) {
    changeCards(roster, ({ abilities }) => {
      const all = abilities.flatMap((name) => (isSameName(name, own.written.name) ? names : name));
      return { abilities: [...new Map(all.map((name) => [nameKey(name), name])).values()] };
    });
  }
}

export function renameAbility(roster: Doc<Roster>, own: Own, name: string, shipped: readonly Ability[]): void {
  const { home, written, played } = own;
  const isTaken = ownAbilities(roster.content).some(({ id }) => id === idOf(name) && id !== own.id);
  if (isTaken || /[,;|]/.test(name)) {
    const why = isTaken ? "is the name of another of your abilities" : "has a mark that parts one name from the next";
    complain(new InputError(`${quoted(name)} ${why}.`));
    return;
  }
  // A card that names a shipped ability may have had it before this one took the name.
  const isShipped = findAbility(written.name, shipped) !== undefined && !isSameName(name, written.name);
  const work = (): void => {
    store(home, written.name, played && { ...played, name }, written === played ? undefined : { ...written, name });
    if (!isShipped) replaceOnCards(own, [name]);
  };
  if (isShipped)
    announce(
      `Renamed it ${name}. Cards with ${written.name} now play the shipped one; tick any that should have ${name}`,
      work,
    );
  else library.step(`Renamed ${written.name}`, work);
  show([idOf(name)]);
}

/** Cards lose it too, unless an earlier or a shipped ability has its name. */
export function removeAbility(own: Own, shipped: readonly Ability[]): void {
  const { name } = own.written;
  announce(`Removed ${name}`, () => {
    store(own.home, name);
    replaceOnCards(own, [], (roster) => !findAbility(name, [...shipped, ...abilitiesOf(roster)]));
  });
}
