// What becomes of a photo, a formula, abilities, a roster or a warband that is handed over.

import { InputError } from "../../../engine/errors.ts";
import { checkLimit } from "../../../engine/limits.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { OWN_POINTS } from "../../../pricing/formula/formula.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { SIDES, type Side, type Warband } from "../../../pricing/game/warband.ts";
import { counted, listed } from "../../../report/figures.ts";
import { isSameFile, plainStemOf, stemOf } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { allOf, create, edit, keep, openOf } from "../../work/documents.ts";
import type { Taken, Taker } from "../../work/intake.ts";
import { lastShown, show } from "../../work/store.ts";
import { ownAbilities } from "./abilities/own-abilities.ts";
import { ABILITIES, abilitiesOf, FORMULA, MOST_CARDS, PHOTO, ROSTER, type Roster, WARBAND } from "./cards-work.ts";
import { type Revision, revise } from "./revise.ts";
import { fieldNew, setEntries, setEntry, warbandsOf } from "./table.ts";

/** A photo goes on the card that it is named for, or else on the one in the editor. */
export const takePhoto: Taker<"photo"> = ({ file, contents: bytes }, { as, count }) => {
  const roster = openOf(ROSTER);
  const { entries } = roster.content;
  const named = as ? undefined : entries.find(({ card }) => isSameName(card.name, stemOf(file)));
  if (!named && count.photo > 1)
    throw new InputError("No card has its name. Name it for one, or drop it alone.", { place: { file } });
  const entry = named ?? lastShown(entries) ?? entries[0];
  setEntry(roster, { ...entry, photo: create(PHOTO, entry.card.name, { bytes }, roster.id).id });
  return [`it is now the photo of ${entry.card.name}.`];
};

export const takeFormula: Taker<"formula"> = ({ contents }, { shippedVersions }) => {
  const formula = keep(FORMULA, contents.version, contents);
  edit(openOf(ROSTER), { formula: formula.id, isByPoints: undefined });
  const isShipped = shippedVersions.some((version) => isSameName(version, contents.version));
  return [
    `opened as your formula "${formula.name}", for the roster "${openOf(ROSTER).name}".`,
    ...(isShipped ? [`The shipped ${contents.version} is still in the menu.`] : []),
  ];
};

export const takeAbilities: Taker<"cardAbilities"> = ({ file, contents: abilities }) => {
  const roster = openOf(ROSTER);
  const earlier = abilitiesOf(roster.content);
  const replacing = abilities.filter((ability) => !isEqual(ability, findAbility(ability.name, earlier) ?? ability));
  const lingering = ownAbilities(roster.content)
    .filter(
      ({ home, written }) => plainStemOf(home.name) === plainStemOf(file) && !findAbility(written.name, abilities),
    )
    .map(({ written }) => written.name);
  const { id } = keep(ABILITIES, stemOf(file), { abilities });
  edit(roster, { abilities: [...roster.content.abilities.filter((other) => other !== id), id] });
  return [
    `added ${listed(abilities.map(({ name }) => name)) || "nothing that does not ship"} to the abilities.`,
    ...replacing.map(
      ({ name }) => `Its ${name} is played in place of your earlier one, which is still in the Library.`,
    ),
    ...lingering.map((name) => `It no longer has ${name}, which is played until you remove it under Abilities.`),
  ];
};

/** The roster that this file filled before; or the open one, if most of the file's cards were made or edited there. */
function rosterFor(file: string, cards: readonly Card[]): Doc<Roster> | undefined {
  const open = openOf(ROSTER);
  const shared = ({ content }: Doc<Roster>, isFrom: (from?: string) => boolean): number =>
    cards.filter(({ name }) =>
      content.entries.some(({ card, filed = card, from }) => isFrom(from) && isSameName(filed.name, name)),
    ).length;
  const isThisFile = (from?: string): boolean => from !== undefined && isSameName(plainStemOf(from), plainStemOf(file));
  const filled = [open, ...allOf(ROSTER)].find((roster) => shared(roster, isThisFile) > 0);
  return filled ?? (shared(open, (from) => !from) > cards.length / 2 ? open : undefined);
}

function apply(roster: Doc<Roster>, { entries }: Revision, { file, notes }: Taken<"cards">): void {
  checkLimit(entries.length, MOST_CARDS, "cards in a roster of the workbench");
  setEntries(roster, entries);
  const others = Object.entries(roster.content.notes).filter(([name]) => !isSameFile(name, file));
  edit(roster, { notes: { ...Object.fromEntries(others), [file]: notes } });
  show([roster.id]);
}

function takeRoster(taken: Taken<"cards">): string[] {
  const { file, contents } = taken;
  const roster = rosterFor(file, contents.cards);
  const revision = revise(roster?.content.entries ?? [], contents.cards, file, true);
  const hasPoints = contents.cards.every(({ points }) => points !== undefined);
  const byPoints = ["The cards cost their own points, and the Table sets a formula's prices beside them."];
  if (roster) {
    const { entries, isByPoints } = roster.content;
    const wasUnpriced =
      entries.every(({ card }) => !card.points) ||
      entries.some(({ from = "", filed }) => isSameFile(from, file) && !filed?.points);
    const isFirstPriced = hasPoints && wasUnpriced && !isByPoints;
    apply(roster, revision, taken);
    if (isFirstPriced) edit(roster, { isByPoints: true });
    return [
      `updated the roster "${roster.name}".${revision.changes.length ? "" : " No card changed."}`,
      ...revision.changes,
      ...revision.kept,
      ...(isFirstPriced ? byPoints : []),
    ];
  }
  checkLimit(revision.entries.length, MOST_CARDS, "cards in a roster of the workbench");
  const fresh = { entries: revision.entries, a: undefined, b: undefined, notes: { [file]: taken.notes } };
  const made = create(ROSTER, stemOf(file), {
    ...openOf(ROSTER).content,
    ...fresh,
    isByPoints: hasPoints || undefined,
    balance: undefined,
  });
  show([made.id]);
  return [
    `opened as the roster "${made.name}", of ${counted(revision.entries.length, "card")}.`,
    ...(hasPoints ? byPoints : []),
  ];
}

/** Prices every card under the version that a warband names. The user's own wins, as it does for the commands. */
function switchTo(version: string, shipped: readonly string[], file: string): string[] {
  const roster = openOf(ROSTER);
  const own = allOf(FORMULA).filter(({ content }) => isSameName(content.version, version));
  const choices = [...shipped.filter((each) => isSameName(each, version)), ...own.map(({ id }) => id)];
  const { formula, isByPoints } = roster.content;
  if (choices.length === 0 && isSameName(version, OWN_POINTS)) {
    edit(roster, { isByPoints: true });
    return isByPoints ? [] : ["Every card now costs its own points."];
  }
  if (choices.includes(formula) && !isByPoints) return [];
  if (choices.length === 0) {
    const known = listed([...new Set([...shipped, ...allOf(FORMULA).map(({ content }) => content.version)])]);
    const reason = `It was built under version ${version}. Open that formula first; the workbench has ${known}.`;
    throw new InputError(reason, { place: { file } });
  }
  edit(roster, { formula: choices.includes(formula) ? formula : choices[choices.length - 1], isByPoints: undefined });
  return [`Every card is now priced under its version, ${version}, the other warband's too.`];
}

/** A roster has no name, no version, and one of each card. */
export const isWarband = ({ name, formula, cards }: Warband<Card>): boolean =>
  name !== undefined || formula !== undefined || cards.some(({ count }) => count !== 1);

export const takeCards: Taker<"cards"> = (taken, batch) => {
  const { file, contents } = taken;
  const { name = stemOf(file), formula, cards } = contents;
  if (!batch.side && !isWarband(contents)) return takeRoster(taken);
  const switched = formula ? switchTo(formula, batch.shippedVersions, file) : [];
  const revision = revise(openOf(ROSTER).content.entries, cards, file, false);
  const [{ counts }, changes] = [revision, [...revision.changes, ...revision.kept]];
  apply(openOf(ROSTER), revision, taken);

  const roster = openOf(ROSTER);
  const same = warbandsOf(roster).find((warband) => warband.name === name && isEqual(warband.content.counts, counts));
  const free = SIDES.filter((side) => !batch.fielded.has(side));
  const standing = (side: Side): string | undefined =>
    warbandsOf(roster).find(({ id }) => id === roster.content[side])?.name;
  // A second warband goes opposite the first, which is known by having a name of its own.
  const side =
    batch.side ??
    free.find((each) => plainStemOf(standing(each) ?? "") === plainStemOf(name)) ??
    free.find((each) => /^Warband [AB]\b/.test(standing(each) ?? "Warband A")) ??
    free.at(batch.count.cards > 1 ? 0 : -1);
  if (!side) {
    if (!same) create(WARBAND, name, { counts }, roster.id);
    return [`kept as the warband "${name}". Both sides are taken, so choose it under Warbands.`, ...changes];
  }
  batch.fielded.add(side);
  if (same) edit(roster, { [side]: same.id });
  else fieldNew(roster, side, counts, name);
  return [`fielded as warband ${side.toUpperCase()}.`, ...switched, ...changes];
};
