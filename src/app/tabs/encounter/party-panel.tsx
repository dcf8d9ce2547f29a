import type { JSX } from "preact";
import { DEFAULT_HERO, type Hero, heroSchema, ORIGINS, STANCES, WEAPONS } from "../../../games/rpg/hero.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { headcount } from "../../../games/rpg/monster.ts";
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
import { PARTY, type Party } from "./encounter-work.ts";

const MODIFIERS = ["modifier", "bonusDamage", "deathSaveModifier"] as const;
const CONDITIONS = ["shield", "kit", "encumbered", "stubborn", "brave", "nativeTerrain"] as const;

/** HP follows the origin, unless the user has moved it from a new hero's. */
function withOrigin(hero: Hero, origin: Hero["origin"]): Hero {
  const isNew = hero.hp === heroSchema.parse({ origin: hero.origin }).hp;
  return heroSchema.parse({ ...hero, origin, hp: isNew ? undefined : hero.hp });
}

/** What a party's file said of a hero that counts in a fight, and has no control here. */
function remarksOn({ absent, hurt, abilities = [] }: Hero): string {
  const remarks = [
    absent && "Absent, so not in the fight.",
    hurt && `Starts ${hurt} HP down.`,
    abilities.length > 0 && `Abilities: ${abilities.join(", ")}.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

interface HeroProps {
  hero: Hero;
  onChange(hero: Hero): void;
  onRemove?(): void;
}

function HeroFields({ hero, onChange, onRemove }: HeroProps): JSX.Element {
  const bind = bindings(hero, onChange);
  const remarks = remarksOn(hero);
  return (
    <fieldset class="entry" aria-label={hero.name}>
      <div class="line">
        <NameField {...bind("name")} />
        {onRemove && <RemoveButton what={hero.name} onClick={onRemove} />}
      </div>
      {remarks && <p class="hint">{remarks}</p>}
      <Slider {...bind("count", "How many")} min={1} max={RPG_LIMITS.heroes} span={[1, 8]} />
      <Slider {...bind("hp", "HP")} min={(hero.hurt ?? 0) + 1} max={RPG_LIMITS.heroHp} span={[1, 30]} />
      <Slider
        {...bind("armor")}
        min={0}
        max={RPG_LIMITS.armor}
        span={[0, 3]}
        tier={tierName(ARMOR_TIERS, hero.armor)}
      />
      <div class="fields">
        <Select {...bind("stance")} options={STANCES} />
        <Select
          label="Origin"
          value={hero.origin ?? "none"}
          options={["none", ...ORIGINS] as const}
          onChange={(origin) => onChange(withOrigin(hero, origin === "none" ? undefined : origin))}
        />
        <NumberField {...bind("proficiency")} min={0} max={RPG_LIMITS.proficiency} />
      </div>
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

export function PartyPanel({ party }: { party: Doc<Party> }): JSX.Element {
  const { heroes } = party.content;
  const set = (changed: Hero[]): void => edit(party, { heroes: changed });
  const actions = (
    <>
      <OpenButton as="party">Open party</OpenButton>
      <button type="button" class="small" onClick={() => downloadDocument(party)}>
        Save party
      </button>
      <button
        type="button"
        class="small"
        disabled={headcount(heroes) >= RPG_LIMITS.heroes}
        onClick={() => set([...heroes, heroSchema.parse({ ...DEFAULT_HERO, name: `Hero ${headcount(heroes) + 1}` })])}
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
          hero={hero}
          onChange={(changed) => set(heroes.with(i, changed))}
          onRemove={
            heroes.length > 1 ? () => announce(`Removed ${hero.name}`, () => set(heroes.toSpliced(i, 1))) : undefined
          }
        />
      ))}
    </Panel>
  );
}
