// The two sides of a card, the same on the screen and on paper.

import type { JSX } from "preact";
import type { Card } from "../../../games/skirmish/card.ts";
import { MELEE, type Range } from "../../../games/skirmish/notation.ts";
import { CARD_STATS, statNamed } from "../../../games/skirmish/pricing/stats.ts";
import { formatNumber } from "../../../report/figures.ts";
import icon from "../../icon.svg";
import { bodyType, namePoints } from "./card-type.ts";
import { wordingOf } from "./card-wording.ts";
import { BY_POINTS, priceOf, type Rulebook } from "./pricing.ts";

/** As many circles as fit in a row. */
const MOST_WOUNDS = 12;

const rangeText = ([min, max]: Range): string => (min === MELEE[0] && max === MELEE[1] ? "Melee" : `${min}–${max}"`);

interface FrontProps {
  card: Card;
  rulebook: Rulebook;
}

export function CardFront({ card, rulebook: { formula, abilities } }: FrontProps): JSX.Element {
  const { cost } = priceOf(card, formula);
  const { points, isStacked } = bodyType(card, abilities);
  return (
    <div class="card front">
      <div class="card-head">
        <b style={{ fontSize: `${namePoints(card)}pt` }}>{card.name}</b>
        <span class="card-cost">{cost === undefined ? "?" : formatNumber(cost)}</span>
      </div>
      <dl class="card-stats">
        {CARD_STATS.map((stat) => (
          <div key={stat}>
            <dt>{stat}</dt>
            <dd>{statNamed(stat).print(card[stat])}</dd>
          </div>
        ))}
      </dl>
      <div class="card-body" style={{ fontSize: `${points}pt` }}>
        {card.weapons.length > 0 && (
          <div class={isStacked ? "card-weapons stacked" : "card-weapons"}>
            {["Weapon", "Range", "Att.", "Dmg."].map((heading) => (
              <i>{heading}</i>
            ))}
            {card.weapons.map(({ name, range, attacks, damage }) =>
              [name, rangeText(range), attacks, damage].map((cell) => <span>{cell}</span>),
            )}
          </div>
        )}
        {card.abilities.map((name) => (
          <p>
            <b>{name}.</b> {wordingOf(name, abilities)}
          </p>
        ))}
      </div>
      {card.health <= MOST_WOUNDS && (
        <div class="card-wounds">
          {Array.from({ length: card.health }, () => (
            <i />
          ))}
        </div>
      )}
      <div class="card-foot">
        {cost === undefined ? "No price" : "Points"}{" "}
        {formula === BY_POINTS ? "set by the designer" : `under formula ${formula.version}`}
      </div>
    </div>
  );
}

const addresses = new WeakMap<Blob, string>();

function addressOf(photo: Blob): string | undefined {
  if (!addresses.has(photo)) addresses.set(photo, URL.createObjectURL(photo));
  return addresses.get(photo);
}

export function CardBack({
  card,
  photo,
  version,
}: {
  card: Card;
  photo: Blob | undefined;
  version: string;
}): JSX.Element {
  return (
    <div class="card back">
      <div class="card-photo">
        {photo ? (
          <img src={addressOf(photo)} alt={`${card.name}'s miniature`} />
        ) : (
          <img src={icon} alt="" class="no-photo" />
        )}
      </div>
      <div class="card-caption">
        <b>{card.name}</b> <span>{version}</span>
      </div>
    </div>
  );
}
