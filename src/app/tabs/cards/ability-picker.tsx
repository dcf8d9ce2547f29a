// A card's abilities. The examples are folded away, as they are many.

import type { JSX } from "preact";
import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import { SKIRMISH_LIMITS } from "../../../games/skirmish/limits.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { type Field, Toggles } from "../../ui/fields.tsx";

type Group = "usual" | "examples" | "drawbacks";

function groupOf(ability: Ability | undefined): Group {
  if (!ability?.example) return "usual";
  return ability.drawback ? "drawbacks" : "examples";
}

interface Props extends Field<string[]> {
  abilities: readonly Ability[];
}

export function AbilityPicker({ label, value, onChange, abilities }: Props): JSX.Element {
  const groupNamed = (name: string): Group => groupOf(findAbility(name, abilities));
  const togglesOf = (group: Group, legend: string): JSX.Element | undefined => {
    const options = abilities.filter((ability) => groupOf(ability) === group);
    const chosen = value.filter((name) => groupNamed(name) === group);
    if (options.length + chosen.length === 0) return undefined;
    const others = value.filter((name) => !chosen.includes(name));
    return (
      <Toggles
        label={legend}
        options={options}
        value={chosen}
        max={SKIRMISH_LIMITS.cardAbilities - others.length}
        onChange={(names) =>
          onChange([...new Set([...value, ...names])].filter((name) => [...others, ...names].includes(name)))
        }
      />
    );
  };
  const folded = value.filter((name) => groupNamed(name) !== "usual");
  return (
    <>
      {togglesOf("usual", label)}
      <details>
        <summary>More abilities{folded.length > 0 && `: ${folded.join(", ")}`}</summary>
        <div class="column">
          {togglesOf("examples", "Examples")}
          {togglesOf("drawbacks", "Drawbacks")}
          <p class="hint">These play in battle. v4 prices them, and v1 to v3 do not.</p>
        </div>
      </details>
    </>
  );
}
