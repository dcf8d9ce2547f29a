// What each ability and trait adds to a monster: in points of death chance, and in the HP that would add as many.

import type { Findings } from "../../../engine/analysis.ts";
import { trialsForPrecision } from "../../../engine/blocks.ts";
import { difference } from "../../../engine/difference.ts";
import { checkLimit } from "../../../engine/limits.ts";
import { type Estimate, exactly, type Row } from "../../../engine/result.ts";
import { type Ability, isForHeroes } from "../ability.ts";
import { USES } from "../fight-tallies.ts";
import { RPG_LIMITS } from "../limits.ts";
import type { Monster } from "../monster.ts";
import type { Arena } from "./arena.ts";
import { groupName, monsterMetrics, monsterRow } from "./monster-row.ts";

const MOST_MONSTERS = 20;
/** The search for an equivalent gives up at this many times the monster's HP, plus as many HP. */
const REACH = 20;

/** The `params.ability` of the row that the others are measured from. */
export const NO_ABILITY = "none";

type Play = (monsters: readonly Monster[]) => Promise<Row[]>;

export function withOnly(monster: Monster, abilities: readonly Ability[]): Monster {
  const names = (isTrait: boolean): string[] =>
    abilities.filter(({ trait = false }) => trait === isTrait).map(({ name }) => name);
  return { ...monster, traits: names(true), abilities: names(false) };
}

function gain(before: Row, after: Row): Estimate {
  const measured = ({ metrics, trials }: Row): Parameters<typeof difference>[0] => ({
    estimate: metrics.death,
    trials,
  });
  const { value, low, high } = difference(measured(before), measured(after), "probability");
  return { value, low, high };
}

/**
 * The HP to add to the plain monster for the death chance of `target`: by bisection, and then along the
 * line between two whole HP. There is none where the chance has stopped rising with HP.
 */
async function equivalentHp(plain: Monster, target: Row, play: Play): Promise<Estimate | undefined> {
  const at = async (hp: number): Promise<Row> => (await play([{ ...plain, hp }]))[0];
  const isShort = async (hp: number): Promise<boolean> =>
    (await at(hp)).metrics.death.value <= target.metrics.death.value;
  const most = Math.min(RPG_LIMITS.monsterHp, REACH * (plain.hp + 1));
  let [low, high] = [1, plain.hp];
  while (await isShort(high)) {
    if (high === most) return undefined;
    [low, high] = [high, Math.min(most, 2 * high)];
  }
  if (!(await isShort(low))) return undefined;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (await isShort(middle)) low = middle;
    else high = middle;
  }
  const [step, rest] = [gain(await at(low), await at(high)), gain(await at(low), target)];
  if (step.low <= 0) return undefined;
  const value = low - plain.hp + rest.value / step.value;
  // The larger of the errors at the line's two ends, in HP.
  const half =
    Math.max(rest.high - rest.value, ...[gain(target, await at(high))].map((over) => over.high - over.value)) /
    step.value;
  return { value, low: value - half, high: value + half };
}

async function worthTo(monster: Monster, abilities: readonly Ability[], play: Play): Promise<Row[]> {
  const plain = withOnly(monster, []);
  const [base, ...played] = await play([plain, ...abilities.map((ability) => withOnly(monster, [ability]))]);
  const rowOf = (ability: string, type: string, row: Row, more: Row["metrics"]): Row => {
    const { params, labels, ...rest } = monsterRow(plain, row, more);
    return {
      params: { ...params, ability },
      ...rest,
      labels: { ...labels, type, ...(plain.count > 1 && { group: groupName(plain) }) },
    };
  };
  const rows: Row[] = [];
  for (const [i, { name, trait }] of abilities.entries()) {
    const added = gain(base, played[i]);
    const hp =
      added.low === 0 && added.high === 0 && base.metrics.death.value < 1
        ? exactly(0)
        : await equivalentHp(plain, played[i], play);
    const uses = played[i].metrics[USES + name];
    const more = { added, ...(hp && { equivalentHp: hp }), ...(uses && { uses }) };
    rows.push(rowOf(name, trait ? "trait" : "ability", played[i], more));
  }
  rows.sort((a, b) => b.metrics.added.value - a.metrics.added.value);
  return [rowOf(NO_ABILITY, "", base, { added: exactly(0), equivalentHp: exactly(0) }), ...rows];
}

export async function abilityWorth(arena: Arena, monsters: readonly Monster[]): Promise<Findings> {
  checkLimit(monsters.length, MOST_MONSTERS, "monsters", ["worth"]);
  // Differences are paired only between rows of as many trials, so none may stop early.
  const { trials = trialsForPrecision(arena.settings.precision) } = arena.settings;
  const play: Play = (each) =>
    arena.play(
      each.map((monster) => ({ monsters: [monster] })),
      { trials },
    );
  const tried = arena.params.abilities.filter((ability) => !isForHeroes(ability));
  const rows: Row[] = [];
  for (const monster of monsters) rows.push(...(await worthTo(monster, tried, play)));
  return {
    metrics: {
      ...monsterMetrics(arena.params),
      added: { label: "Added death chance", type: "mean", unit: "%" },
      equivalentHp: { label: "Equivalent HP", type: "mean", unit: "HP" },
      uses: { label: "Uses a fight", type: "mean" },
    },
    rows,
  };
}
