// The user's own abilities: the list, the form, and who has each and what it costs.

import type { JSX } from "preact";
import { InputError } from "../../../../engine/errors.ts";
import { abilityNotes } from "../../../../games/skirmish/abilities/notes.ts";
import type { Ability } from "../../../../games/skirmish/abilities/schema.ts";
import { game } from "../../../../games/skirmish/game.ts";
import { SKIRMISH_LIMITS } from "../../../../games/skirmish/limits.ts";
import { changedAbilityNotes } from "../../../../pricing/formula/definitions.ts";
import { findAbility } from "../../../../pricing/game/abilities.ts";
import { isSameName } from "../../../../pricing/game/card.ts";
import { listed } from "../../../../report/figures.ts";
import type { Doc } from "../../../library/kind.ts";
import { isRepeat, NameField, Toggle } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { lastShown, show } from "../../../work/store.ts";
import type { Armoury } from "../../../workers/catalogue.ts";
import { priceOwnAbilities } from "../../balance/study-job.ts";
import type { Roster } from "../cards-work.ts";
import type { Rulebook } from "../pricing.ts";
import { changeCards } from "../table.ts";
import { AbilityForm } from "./ability-form.tsx";
import {
  type Own,
  ownAbilities,
  readAbility,
  removeAbility,
  renameAbility,
  rostersPlaying,
  startAbility,
  write,
} from "./own-abilities.ts";

interface Props {
  roster: Doc<Roster>;
  rulebook: Rulebook;
  armoury: Armoury;
}

function Editor({ roster, rulebook: { abilities }, armoury, own }: Props & { own: Own }): JSX.Element {
  const { written, played } = own;
  const read = readAbility(written, abilities);
  const fault = read instanceof InputError ? read : undefined;
  const cards = [...roster.content.entries.map(({ card }) => card), { abilities: [written.name] }];
  const notes = played && !fault ? abilityNotes(cards, [played]) : [];
  if (findAbility(written.name, armoury.abilities))
    notes.push("It takes the place of the shipped ability of this name.");
  const sharers = rostersPlaying(own).flatMap(({ id, name }) => (id === roster.id ? [] : `"${name}"`));
  if (sharers.length > 0) notes.push(`It is shared, so to change or remove it here does so in ${listed(sharers)} too.`);
  const remove = (
    <button type="button" class="small" onClick={(event) => isRepeat(event) || removeAbility(own, armoury.abilities)}>
      Remove ability
    </button>
  );
  return (
    <Panel title="The ability" actions={remove}>
      <div class="line">
        <NameField
          label="Ability's name"
          value={written.name}
          onChange={(name) => renameAbility(roster, own, name, armoury.abilities)}
          isPatient
        />
      </div>
      <AbilityForm written={written} fault={fault?.path} onChange={(changed) => write(own, changed, abilities)} />
      {fault && (
        <p class="fault stays" role="alert">
          {fault.path.length === 0 && `${written.name} `}
          {fault.message} <small>Until that is mended, it is {played ? "played as it last was" : "not played"}.</small>
        </p>
      )}
      {notes.map((note) => (
        <p class="caution">{note}</p>
      ))}
    </Panel>
  );
}

function InPlay({ roster, rulebook: { chosen }, ability }: Props & { ability: Ability }): JSX.Element {
  const { name } = ability;
  const isIt = (other: string): boolean => isSameName(other, name);
  const give = (id: string, isOn: boolean): void =>
    changeCards(roster, ({ abilities }, other) => {
      const others = abilities.filter((each) => !isIt(each));
      return other === id && { abilities: (isOn ? [...others, name] : others).slice(0, SKIRMISH_LIMITS.cardAbilities) };
    });
  const isChanged = changedAbilityNotes(game, chosen, [ability]).length > 0;
  const isPriced = Object.keys(chosen.abilities).some(isIt);
  const fit = (
    <button
      type="button"
      class={isPriced && !isChanged ? "small" : "small primary"}
      onClick={() => priceOwnAbilities(roster)}
    >
      Price it by fitting
    </button>
  );
  return (
    <Panel title="On the cards" actions={fit}>
      <p>
        {chosen.version} {isPriced ? "prices" : "has no price for"} {name}
        {isChanged && " as it was before you changed it"}.
      </p>
      <fieldset class="toggles">
        <legend>Cards that have it</legend>
        {roster.content.entries.map(({ id, card }) => (
          <Toggle key={id} label={card.name} value={card.abilities.some(isIt)} onChange={(isOn) => give(id, isOn)} />
        ))}
      </fieldset>
    </Panel>
  );
}

export function AbilitiesBench(props: Props): JSX.Element {
  const { roster, rulebook, armoury } = props;
  const all = ownAbilities(roster.content);
  const own = lastShown(all) ?? all.at(0);
  const start = (name?: string): void =>
    startAbility(roster, rulebook.abilities, findAbility(name ?? "", armoury.abilities));
  const blank = (
    <button type="button" class="small" onClick={() => start()}>
      New ability
    </button>
  );
  return (
    <div class="bench two-by-one">
      <Panel title="Your abilities" actions={blank}>
        {all.length > 0 && (
          <fieldset class="toggles" aria-label="Ability to edit">
            {all.map(({ id, written, played }) => (
              <label class="toggle" key={id}>
                <input type="radio" name="ability" checked={id === own?.id} onChange={() => show([id])} />
                {written.name}
                {written !== played && " (unfinished)"}
              </label>
            ))}
          </fieldset>
        )}
        <select
          class="adder"
          aria-label="Start from an example"
          value=""
          onChange={(event) => start(event.currentTarget.value)}
        >
          <option value="">+ Start from an example…</option>
          {armoury.abilities.map(({ name, text }) => (
            <option value={name}>
              {name}: {text}
            </option>
          ))}
        </select>
      </Panel>
      {own ? (
        <Editor key={own.home.id} {...props} own={own} />
      ) : (
        <Panel title="The ability">
          <p>
            An ability says when it happens, what it does and to whom. Start from the example that is most like yours,
            and change it. Then give it to cards, and let a fit find its price.
          </p>
        </Panel>
      )}
      {own?.played && <InPlay {...props} ability={own.played} />}
    </div>
  );
}
