// What is wrong with some cards though they can still be shown, played and printed.

import type { JSX } from "preact";
import type { Keyed } from "../../../engine/paths.ts";
import { carriedBy, idleRules } from "../../../games/skirmish/abilities/notes.ts";
import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { game } from "../../../games/skirmish/game.ts";
import { changedAbilities, frozen } from "../../../pricing/formula/definitions.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { listed } from "../../../report/figures.ts";
import { isEqual } from "../../library/merge.ts";
import { ownAbilities } from "./abilities/own-abilities.ts";
import { bodyType, LEAST_LEGIBLE_POINTS } from "./card-type.ts";
import type { Roster } from "./cards-work.ts";
import { type Rulebook, standingRaise } from "./pricing.ts";

function Faults({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p class="fault" role="alert">
          {line}
        </p>
      ))}
    </>
  );
}

/** A card never leaves a rule off, so a crowded one can only be warned of. */
function smallType(cards: readonly Card[], { abilities }: Rulebook): string[] {
  const small = cards.flatMap((card) => {
    const { points } = bodyType(card, abilities);
    return points < LEAST_LEGIBLE_POINTS ? `${card.name} (${points} pt)` : [];
  });
  if (small.length === 0) return [];
  return [
    `Type under ${LEAST_LEGIBLE_POINTS} pt is hard to read, and everything fits only so on ${listed(small)}. Take off a weapon or an ability, or shorten their names.`,
  ];
}

function unsoundAbilities(cards: readonly Card[], roster: Roster, { abilities }: Rulebook): string[] {
  const unfinished = ownAbilities(roster).flatMap(({ written, played }) => (written === played ? [] : written));
  return [...new Set(cards.flatMap((card) => card.abilities))].flatMap((name) => {
    if (!findAbility(name, abilities)) return `Nothing defines ${name}, so it will print with no rule.`;
    return findAbility(name, unfinished) ? `${name} has a fault under Abilities, so it will print as it last was.` : [];
  });
}

/** What an ability's wording has to tell. A card prints the stats of a placed miniature as they are. */
const worded = (ability: Ability): Keyed => ({
  ...frozen(ability),
  place: [ability.place?.name, ability.place?.count],
});

/** An ability that was started from an example keeps its wording, whatever becomes of its effects. */
function staleWordings(abilities: readonly Ability[], examples: readonly Ability[]): string[] {
  return abilities.flatMap((ability) => {
    const example = examples.find(({ text }) => text && text === ability.text);
    if (!example || isEqual(worded(example), worded(ability))) return [];
    return `${ability.name} plays otherwise than the example ${example.name}, but still has its wording. Under Abilities, change its Text.`;
  });
}

export function CardCautions(props: { cards: readonly Card[]; roster: Roster; rulebook: Rulebook }): JSX.Element {
  const { cards, roster, rulebook } = props;
  const unsound = unsoundAbilities(cards, roster, rulebook);
  const { abilities, examples } = rulebook;
  const stale = staleWordings(carriedBy(cards, abilities), examples);
  return <Faults lines={[...smallType(cards, rulebook), ...unsound, ...stale, ...idleRules(cards, abilities)]} />;
}

export function OutdatedPrices({ roster, rulebook }: { roster: Roster; rulebook: Rulebook }): JSX.Element {
  const { chosen, abilities } = rulebook;
  // Own points that a fit raised rest on its formula too.
  const formula = roster.entries.some(standingRaise) ? chosen : rulebook.formula;
  const lines = changedAbilities(game, formula, abilities).map(
    ({ name, how }) =>
      `${name} (${how}) has changed since ${formula.version} was fitted, so its price may be wrong. Under Abilities, choose "Price it by fitting".`,
  );
  return <Faults lines={lines} />;
}
