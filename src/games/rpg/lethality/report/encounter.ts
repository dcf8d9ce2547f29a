import pluralize from "pluralize";
import type { Result } from "../../../../engine/result.ts";
import { barChart } from "../../../../report/charts/basic.ts";
import { listed } from "../../../../report/figures.ts";
import type { Presentation } from "../../../../report/page.ts";
import { HERO_RISK } from "../../fight-params.ts";
import type { Monster } from "../../monster.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, tierName } from "../../tiers.ts";
import type { EncounterDetails } from "../encounter.ts";
import { groupName } from "../monster-row.ts";
import { chance, fightSentence, figuresOf, metricColumn, partyLine, verdictColumns } from "./wording.ts";

export function describeMonster(monster: Monster): string {
  const { hp, damage, armor, traits, abilities, conversion } = monster;
  const stats = [
    `${hp} HP (${tierName(HP_TIERS, hp)})`,
    `+${damage} damage (${tierName(DAMAGE_TIERS, damage)})`,
    `armor ${armor} (${tierName(ARMOR_TIERS, armor)})`,
    ...traits,
    ...abilities,
  ];
  return `${groupName(monster)}: ${stats.join(", ")}.${conversion ? ` Converted: ${conversion}.` : ""}`;
}

/** "3 Goblins". A name such as "Bear, Cave" has no plain plural. */
function spoken(monster: Monster): string {
  const { name, count } = monster;
  return count > 1 && /^(?!.* of )[a-z ]+$/i.test(name) ? pluralize(name, count, true) : groupName(monster);
}

/** Who is most at risk, if the intervals set one hero apart. */
function mostAtRisk({ rows: [{ metrics }] }: Result, risks: readonly string[]): string {
  const [first, second] = [...risks].sort((a, b) => metrics[b].value - metrics[a].value);
  if (!second || metrics[first].low <= metrics[second].high) return "";
  return ` ${first.slice(HERO_RISK.length)} is most at risk (${chance(metrics[first])}).`;
}

export function presentEncounter(result: Result, { group }: EncounterDetails): Presentation {
  const [row] = result.rows;
  const foes = listed(group.map(spoken));
  const names = Object.keys(result.metrics);
  const risks = names.filter((name) => name.startsWith(HERO_RISK));
  const data = [
    ...risks.map((name) => ({ ...row.metrics[name], x: name.slice(HERO_RISK.length) })),
    { ...row.metrics.death, x: "Any hero" },
    { ...row.metrics.wipe, x: "Every hero" },
    ...(row.metrics.overrun ? [{ ...row.metrics.overrun, x: "All but escapers" }] : []),
  ];
  return {
    headline: fightSentence(result, row, foes) + mostAtRisk(result, risks),
    blocks: [
      barChart({
        title: `Who dies against ${foes}`,
        metric: { label: "Chance of death", type: "probability" },
        data,
        xTitle: "Hero",
      }),
      figuresOf([...verdictColumns(result.rows), ...names.map((name) => metricColumn(result, name))], row),
      { type: "heading", text: "Who fights" },
      { type: "list", items: [...group.map(describeMonster), partyLine(result)] },
    ],
  };
}
