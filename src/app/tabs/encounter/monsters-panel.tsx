import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Ability } from "../../../games/rpg/ability.ts";
import { describeAbility } from "../../../games/rpg/ability-wording.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { type Monster, monsterSchema, SIZES } from "../../../games/rpg/monster.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, type Tier, tierName } from "../../../games/rpg/tiers.ts";
import type { Doc } from "../../library/kind.ts";
import { bindings } from "../../ui/bindings.ts";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { NameField, RemoveButton, Select, Toggles } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Slider } from "../../ui/slider.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { edit } from "../../work/documents.ts";
import { byName } from "../../work/files.ts";
import { announce } from "../../work/store.ts";
import type { OwnFiles } from "../../workers/browser-files.ts";
import { answerer } from "../../workers/page-workers.ts";
import { abilityFilesOf, ENCOUNTER, type Encounter, MOST_MONSTER_ENTRIES } from "./encounter-work.ts";

const NEW_MONSTER = monsterSchema.parse({ name: "Orc", hp: "rugged", damage: "dangerous", armor: "light" });

const NUMBERS: [key: "hp" | "damage" | "armor", label: string, tiers: readonly Tier[], max: number][] = [
  ["hp", "HP", HP_TIERS, RPG_LIMITS.monsterHp],
  ["damage", "Damage", DAMAGE_TIERS, RPG_LIMITS.monsterDamage],
  ["armor", "Armor", ARMOR_TIERS, RPG_LIMITS.armor],
];

const listAbilities = (own: OwnFiles): Promise<Ability[]> => answerer.call("monsterAbilities", own);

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
  const options = (isTrait: boolean): { name: string; text: string }[] =>
    abilities
      .filter(({ trait = false }) => trait === isTrait)
      .map((each) => ({ name: each.name, text: describeAbility(each) }));
  const chosen = [...monster.traits, ...monster.abilities];
  return (
    <fieldset class="entry" aria-label={monster.name}>
      <div class="line">
        <NameField {...bind("name")} />
        {onRemove && <RemoveButton what={monster.name} onClick={onRemove} />}
      </div>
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
        <Select {...bind("size")} options={SIZES} />
        <Toggles
          {...bind("traits", "Traits (house rulings)")}
          options={options(true)}
          max={RPG_LIMITS.abilitiesOfMonster}
        />
        <Toggles
          {...bind("abilities", "Abilities (house rulings)")}
          options={options(false)}
          max={RPG_LIMITS.abilitiesOfMonster}
        />
      </details>
    </fieldset>
  );
}

export function MonstersPanel({ encounter }: { encounter: Doc<Encounter> }): JSX.Element {
  const { monsters } = encounter.content;
  const files = abilityFilesOf(encounter);
  const { value: abilities = [] } = useLatest(
    listAbilities,
    useMemo(() => byName(files), files),
  );
  const set = (changed: Monster[]): void => edit(encounter, { monsters: changed });
  const actions = (
    <>
      <OpenButton as="bestiary">Open bestiary</OpenButton>
      <button
        type="button"
        class="small"
        disabled={monsters.length >= MOST_MONSTER_ENTRIES}
        onClick={() => set([...monsters, NEW_MONSTER])}
      >
        Add monster
      </button>
    </>
  );
  return (
    <Panel title="Monsters" actions={actions}>
      <DocumentBar label="Encounter" kind={ENCOUNTER} open={encounter} />
      {monsters.map((monster, i) => (
        <MonsterFields
          key={`${encounter.id} ${i}`}
          monster={monster}
          abilities={abilities}
          onChange={(changed) => set(monsters.with(i, changed))}
          onRemove={
            monsters.length > 1
              ? () => announce(`Removed ${monster.name}`, () => set(monsters.toSpliced(i, 1)))
              : undefined
          }
        />
      ))}
    </Panel>
  );
}
