import type { JSX } from "preact";
import { type Ability, isForHeroes } from "../../../games/rpg/ability.ts";
import { DEFAULT_HERO, type Hero, heroSchema, ORIGINS, STANCES, WEAPONS } from "../../../games/rpg/hero.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { headcount, nameList } from "../../../games/rpg/monster.ts";
import { ROLL_MODES } from "../../../games/rpg/roll.ts";
import { ARMOR_TIERS, tierName } from "../../../games/rpg/tiers.ts";
import type { Doc } from "../../library/kind.ts";
import { bindings } from "../../ui/bindings.ts";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { downloadDocument } from "../../ui/downloads.tsx";
import { NameField, NumberField, RemoveButton, Select, Toggle } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Slider } from "../../ui/slider.tsx";
import { edit } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import { AbilityToggles } from "./abilities.tsx";
import { editHero } from "./edit-hero.ts";
import { PARTY, type Party } from "./encounter-work.ts";
import { type Known, withNewId, withoutId } from "./identity.ts";
import { TextField } from "./text-field.tsx";

const MODIFIERS = ["modifier", "bonusDamage", "deathSaveModifier"] as const;
const CONDITIONS = ["shield", "kit", "encumbered", "stubborn", "brave", "nativeTerrain"] as const;

/** HP follows the origin, unless the user has moved it from a new hero's. */
function withOrigin(hero: Hero, origin: Hero["origin"]): Hero {
  const isNew = hero.hp === heroSchema.parse({ origin: hero.origin }).hp;
  const { hp } = isNew ? heroSchema.parse({ origin }) : hero;
  return { ...hero, origin, hp, hurt: hero.hurt && Math.min(hero.hurt, hp - 1) };
}

function readSkills(text: string): string | undefined {
  return nameList.safeParse(text).data?.join(", ");
}

interface HeroProps {
  hero: Hero;
  abilities: Ability[];
  onChange(hero: Hero): void;
  onRemove?(): void;
}

function HeroFields({ hero, abilities, onChange, onRemove }: HeroProps): JSX.Element {
  const bind = bindings(hero, onChange);
  const { absent = false, hurt = 0, abilities: own = [], skills = [] } = hero;
  const set = (changes: Partial<Hero>): void => onChange({ ...hero, ...changes });
  const ifAny = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);
  const chosen = [...own, ...skills];
  const heading = (
    <div class="line">
      <NameField {...bind("name")} isPatient />
      <Toggle label="Absent" value={absent} onChange={(isOn) => set({ absent: isOn || undefined })} />
      {onRemove && <RemoveButton what={hero.name} onClick={onRemove} />}
    </div>
  );
  if (absent)
    return (
      <fieldset class="entry" aria-label={hero.name}>
        {heading}
      </fieldset>
    );
  return (
    <fieldset class="entry" aria-label={hero.name}>
      {heading}
      <Slider {...bind("count", "How many")} min={1} max={RPG_LIMITS.heroes} span={[1, 8]} />
      <Slider {...bind("hp", "HP")} min={hurt + 1} max={RPG_LIMITS.heroHp} span={[hurt + 1, Math.max(30, hurt + 1)]} />
      <Slider
        {...bind("armor")}
        min={0}
        max={RPG_LIMITS.armor}
        span={[0, 3]}
        tier={tierName(ARMOR_TIERS, hero.armor)}
      />
      <div class="fields four">
        <Select {...bind("stance")} options={STANCES} />
        <Select
          label="Origin"
          value={hero.origin ?? "none"}
          options={["none", ...ORIGINS] as const}
          onChange={(origin) => onChange(withOrigin(hero, origin === "none" ? undefined : origin))}
        />
        <NumberField {...bind("proficiency")} min={0} max={RPG_LIMITS.proficiency} />
        <NumberField
          label="Starts hurt by"
          value={hurt}
          min={0}
          max={hero.hp - 1}
          onChange={(lost) => set({ hurt: lost || undefined })}
        />
      </div>
      <details>
        <summary>Abilities and skills{chosen.length > 0 && `: ${chosen.join(", ")}`}</summary>
        <AbilityToggles
          label="Abilities (house rulings)"
          value={own}
          options={abilities}
          onChange={(names) => set({ abilities: ifAny(names) })}
        />
        <TextField
          label="Skills, for a dungeon's checks"
          value={skills.join(", ")}
          example="stealth, traps"
          read={readSkills}
          advice={`Give up to ${RPG_LIMITS.abilitiesOfMonster} short names, with commas between them.`}
          onChange={(text) => set({ skills: ifAny(nameList.parse(text)) })}
        />
      </details>
      <details>
        <summary>Gear and circumstances</summary>
        <div class="fields">
          <Select {...bind("weapon")} options={WEAPONS} />
          <Select {...bind("roll")} options={ROLL_MODES} />
        </div>
        <div class="fields">
          {MODIFIERS.map((key) => (
            <NumberField key={key} {...bind(key)} min={-RPG_LIMITS.modifier} max={RPG_LIMITS.modifier} />
          ))}
        </div>
        <div class="toggles">
          {CONDITIONS.map((key) => (
            <Toggle key={key} {...bind(key)} />
          ))}
        </div>
      </details>
    </fieldset>
  );
}

export function PartyPanel({ party, abilities }: { party: Doc<Party>; abilities: Ability[] }): JSX.Element {
  const { heroes } = party.content;
  const set = (changed: Known<Hero>[]): void => edit(party, { heroes: changed });
  const name = `Hero ${heroes.reduce((sum, { count }) => sum + count, 1)}`;
  const actions = (
    <>
      <OpenButton as="party">Open party</OpenButton>
      <button type="button" class="small" onClick={() => downloadDocument(party)}>
        Save party
      </button>
      <button
        type="button"
        class="small"
        disabled={Math.max(heroes.length, headcount(heroes)) >= RPG_LIMITS.heroes}
        onClick={() => set([...heroes, withNewId(heroSchema.parse({ ...DEFAULT_HERO, name }))])}
      >
        Add hero
      </button>
    </>
  );
  return (
    <Panel title="Party" actions={actions}>
      <DocumentBar label="Party" kind={PARTY} open={party} />
      {heroes.map((hero, i) => (
        <HeroFields
          key={`${party.id} ${i}`}
          hero={withoutId(hero)}
          abilities={abilities.filter(isForHeroes)}
          onChange={(changed) => editHero(party, i, changed)}
          onRemove={
            heroes.length > 1 ? () => announce(`Removed ${hero.name}`, () => set(heroes.toSpliced(i, 1))) : undefined
          }
        />
      ))}
    </Panel>
  );
}
