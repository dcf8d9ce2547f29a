import type { JSX } from "preact";
import { type Ability, isForHeroes } from "../../../games/rpg/ability.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { type Monster, monsterSchema, SIZES } from "../../../games/rpg/monster.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, type Tier, tierName } from "../../../games/rpg/tiers.ts";
import type { Doc } from "../../library/kind.ts";
import { bindings } from "../../ui/bindings.ts";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { NameField, NumberField, RemoveButton, Select, Toggle } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Slider } from "../../ui/slider.tsx";
import { allOf, edit } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import { AbilityToggles } from "./abilities.tsx";
import { BESTIARY, ENCOUNTER, type Encounter, MOST_MONSTER_ENTRIES } from "./encounter-work.ts";
import { type Known, replaced, withNewId } from "./identity.ts";
import { arrival } from "./open-encounter.ts";

const NEW_MONSTER = monsterSchema.parse({ name: "Orc", hp: "rugged", damage: "dangerous", armor: "light" });

const NUMBERS: [key: "hp" | "damage" | "armor", label: string, tiers: readonly Tier[], max: number][] = [
  ["hp", "HP", HP_TIERS, RPG_LIMITS.monsterHp],
  ["damage", "Damage", DAMAGE_TIERS, RPG_LIMITS.monsterDamage],
  ["armor", "Armor", ARMOR_TIERS, RPG_LIMITS.armor],
];

interface MonsterProps {
  monster: Monster;
  abilities: readonly Ability[];
  onChange(monster: Monster): void;
  onRemove?(): void;
}

function MonsterFields({ monster, abilities, onChange, onRemove }: MonsterProps): JSX.Element {
  const bind = bindings(monster, onChange);
  // Once a number is moved, it is no longer what another game's stats converted to.
  const bindNumber = bindings({ ...monster, conversion: undefined }, onChange);
  const options = (isTrait: boolean): Ability[] =>
    abilities.filter((each) => !isForHeroes(each) && (each.trait ?? false) === isTrait);
  const { leader = false, arrives = 1, conversion, leftOut } = monster;
  const chosen = [...monster.traits, ...monster.abilities];
  if (leader) chosen.push("leader");
  if (arrives > 1) chosen.push(`from round ${arrives}`);
  return (
    <fieldset class="entry" aria-label={monster.name}>
      <div class="line">
        <NameField {...bind("name")} isPatient />
        {onRemove && <RemoveButton what={monster.name} onClick={onRemove} />}
      </div>
      {conversion && <p class="hint">{conversion}</p>}
      {leftOut && <p class="hint">Left out: {leftOut}</p>}
      <Slider {...bind("count", "How many")} min={1} max={RPG_LIMITS.monsters} span={[1, 12]} />
      {NUMBERS.map(([key, label, tiers, max]) => (
        <Slider
          key={key}
          {...bindNumber(key, label)}
          min={tiers[0].from}
          max={max}
          span={[tiers[0].from, tiers[tiers.length - 1].to]}
          tier={tierName(tiers, monster[key])}
        />
      ))}
      <details>
        <summary>Size, traits and abilities{chosen.length > 0 && `: ${chosen.join(", ")}`}</summary>
        <div class="fields">
          <Select {...bind("size")} options={SIZES} />
          <NumberField
            label="Arrives in round"
            value={arrives}
            min={1}
            max={RPG_LIMITS.arrival}
            onChange={(round) => onChange({ ...monster, arrives: round > 1 ? round : undefined })}
          />
        </div>
        <Toggle
          label="Leader, for a ruling on morale"
          value={leader}
          onChange={(isOn) => onChange({ ...monster, leader: isOn || undefined })}
        />
        <AbilityToggles {...bind("traits", "Traits (house rulings)")} options={options(true)} />
        <AbilityToggles {...bind("abilities", "Abilities (house rulings)")} options={options(false)} />
      </details>
    </fieldset>
  );
}

interface ListProps {
  monsters: Known<Monster>[];
  abilities: readonly Ability[];
  onChange(monsters: Known<Monster>[]): void;
}

export function MonsterList({ monsters, abilities, onChange }: ListProps): JSX.Element {
  const remove = (at: number): void =>
    announce(`Removed ${monsters[at].name}`, () => onChange(monsters.toSpliced(at, 1)));
  return (
    <>
      {monsters.map((monster, i) => (
        <MonsterFields
          key={i}
          monster={monster}
          abilities={abilities}
          onChange={(changed) => onChange(replaced(monsters, i, changed))}
          onRemove={monsters.length > 1 ? () => remove(i) : undefined}
        />
      ))}
    </>
  );
}

/** A new encounter has no bestiary beside it, though the library may have some. */
function SavedBestiaries({ encounter }: { encounter: Doc<Encounter> }): JSX.Element | undefined {
  const names = new Map(allOf(BESTIARY).map(({ id, name }) => [id, name]));
  if (names.size === 0 || names.has(encounter.content.bestiary ?? "")) return undefined;
  const open = (id: string): void => {
    arrival.bestiary = id;
    edit(encounter, { bestiary: id });
  };
  return (
    <Select
      label="Pick monsters from"
      value=""
      options={["", ...names.keys()]}
      wording={(id) => names.get(id) ?? "Choose a saved bestiary…"}
      onChange={open}
    />
  );
}

export function MonstersPanel({
  encounter,
  abilities,
}: {
  encounter: Doc<Encounter>;
  abilities: Ability[];
}): JSX.Element {
  const { monsters } = encounter.content;
  const set = (changed: Known<Monster>[]): void => edit(encounter, { monsters: changed });
  const actions = (
    <>
      <OpenButton as="bestiary">Open bestiary</OpenButton>
      <button
        type="button"
        class="small"
        disabled={monsters.length >= MOST_MONSTER_ENTRIES}
        onClick={() => set([...monsters, withNewId(NEW_MONSTER)])}
      >
        Add monster
      </button>
    </>
  );
  return (
    <Panel title="Monsters" actions={actions}>
      <DocumentBar label="Encounter" kind={ENCOUNTER} open={encounter} />
      <SavedBestiaries encounter={encounter} />
      {!encounter.content.bestiary && <p class="hint">Drop a bestiary on this page, or paste stat blocks.</p>}
      <MonsterList key={encounter.id} monsters={monsters} abilities={abilities} onChange={set} />
    </Panel>
  );
}
