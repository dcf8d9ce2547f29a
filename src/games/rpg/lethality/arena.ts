// Plays the party against many groups of monsters. A bestiary repeats itself, so each different fight is played once.

import { deriveSeed } from "../../../dice/rng.ts";
import { trialsForPrecision } from "../../../engine/blocks.ts";
import type { Host } from "../../../engine/host.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { OpenRuling, Row } from "../../../engine/result.ts";
import type { Settings } from "../../../engine/settings.ts";
import { fight } from "../fight.ts";
import type { FightParams } from "../fight-params.ts";
import type { Hero } from "../hero.ts";
import type { Monster } from "../monster.ts";
import { leftOutLabel } from "../verdict.ts";
import type { Danger } from "./danger.ts";
import type { ArenaParams } from "./params.ts";
import { settleFights } from "./settle.ts";
import { survey } from "./survey.ts";

export interface Bout {
  monsters: Monster[];
  /** In place of the scenario's party. */
  heroes?: Hero[];
}

export function fightOf(params: ArenaParams, { monsters, heroes = params.heroes }: Bout): FightParams {
  const { surprise, abilities, rulings } = params;
  return { heroes, monsters, surprise, abilities, rulings };
}

/** The rulings that can change any of the bouts. */
export function rulingsIn(params: ArenaParams, bouts: readonly Bout[]): OpenRuling[] {
  const all = bouts.flatMap((bout) => fight.rulings?.(fightOf(params, bout)) ?? []);
  return [...new Map(all.map((ruling) => [ruling.name, ruling])).values()];
}

/** Equal for monsters that fight alike. A morale score counts only under the ruling that reads it. */
export function statsKey(monster: Monster, { rulings }: ArenaParams): string {
  const { name: _name, conversion: _conversion, leftOut: _leftOut, morale, ...stats } = monster;
  return JSON.stringify(rulings.morale === "score" ? { ...stats, morale } : stats);
}

/** The answer for each key. `answer` is given the places of those not yet `known`, each once. */
async function remembered<T>(
  known: Map<string, T>,
  keys: readonly string[],
  answer: (places: number[]) => Promise<T[]>,
): Promise<T[]> {
  const places = [...new Map(keys.flatMap((key, i) => (known.has(key) ? [] : [[key, i] as const]))).values()];
  for (const [k, found] of (await answer(places)).entries()) known.set(keys[places[k]], found);
  return keys.flatMap((key) => known.get(key) ?? []);
}

export class Arena {
  readonly params: ArenaParams;
  readonly settings: Settings;
  readonly host: Host;
  private readonly played = new Map<string, Row>();
  private readonly settled = new Map<string, Danger>();

  constructor(params: ArenaParams, settings: Settings, host: Host) {
    this.params = params;
    this.settings = settings;
    this.host = host;
  }

  /** For side figures: twice the interval, from a quarter of the trials. A stated number of trials still holds. */
  get rough(): Partial<Settings> {
    return { precision: Math.min(0.5, 2 * this.settings.precision) };
  }

  /** The trials that are enough for any chance. */
  mostTrials(changes: Partial<Settings> = {}): number {
    const { trials, precision } = { ...this.settings, ...changes };
    return trials ?? Math.min(trialsForPrecision(precision), LIMITS.trials);
  }

  /** The `fight` row of each bout, all on the same dice. Equal bouts share their figures, which must not be changed. */
  async play(bouts: readonly Bout[], changes: Partial<Settings> = {}): Promise<Row[]> {
    const { params, host } = this;
    const settings = { ...this.settings, ...changes };
    const kins = bouts.map(
      ({ monsters, heroes = params.heroes }) =>
        monsters.map((monster) => statsKey({ ...monster, hp: 0 }, params)) + JSON.stringify([heroes, settings]),
    );
    const keys = bouts.map(({ monsters }, i) => monsters.map(({ hp }) => hp) + kins[i]);
    const rows = await remembered(this.played, keys, (places) => {
      const fights = places.map((i) => ({ params: fightOf(params, bouts[i]), kin: kins[i] }));
      return survey(fights, bouts.length > 1, settings, host);
    });
    return rows.map((row, i) => ({
      ...row,
      labels: { verdict: row.labels.verdict, ...leftOutLabel(bouts[i].monsters) },
    }));
  }

  /**
   * Plays each group until its verdict is plain, or for at most `trials`. In a named `experiment` each group has dice
   * of its own, so that their errors cancel and none of them is that of a row from `play`.
   */
  settle(groups: readonly Monster[][], trials: number, experiment?: string): Promise<Danger[]> {
    const { params, settings, host } = this;
    const keys = groups.map((group) => `${experiment} ${trials} ${group.map((monster) => statsKey(monster, params))}`);
    const seeded = (i: number): { params: FightParams; seed: number } => ({
      params: fightOf(params, { monsters: groups[i] }),
      seed: experiment ? deriveSeed(settings.seed, keys[i]) : settings.seed,
    });
    return remembered(this.settled, keys, (places) => settleFights(places.map(seeded), trials, host));
  }
}
