// The kind `metagame`: what gets played when everyone optimises, and which prices would get more played.

import { deriveSeed } from "../../dice/rng.ts";
import type { Analysis } from "../../engine/analysis.ts";
import type { Host } from "../../engine/host.ts";
import { checkLimit } from "../../engine/limits.ts";
import { type Estimate, exactly, type Metric, type Row } from "../../engine/result.ts";
import { definitionsOn, listVersion } from "../fitting/list-version.ts";
import { withFrozen } from "../formula/definitions.ts";
import type { Formula } from "../formula/formula.ts";
import { pricesInUse } from "../formula/in-use.ts";
import { describeListRules } from "../formula/legal.ts";
import { roundTo, tidy } from "../formula/price.ts";
import { definedIn, inputsOf } from "../game/abilities.ts";
import type { Game } from "../game/game.ts";
import { notesOfMix, rulingsOfMix, settingNames } from "../mix.ts";
import type { Referee } from "../pairs.ts";
import { playRecord } from "../play-record.ts";
import { battleReferee, expectBattles } from "../referee.ts";
import { seatsIn, seatWarnings } from "../seats.ts";
import { stagesOf } from "../stages.ts";
import { versionWarnings } from "../version-warnings.ts";
import type { ListRules } from "./army-list.ts";
import type { Arena } from "./battle-log.ts";
import { type CardStanding, isViable, type Metagame, type MetagameDetails, type Rebalance } from "./details.ts";
import { battlesToRebalance, battlesToSolve, type Effort, effortOf } from "./effort.ts";
import { listRulesOf } from "./list-rules.ts";
import { mendedPrices, mostShareOf, rebalancedPrices } from "./rebalance.ts";
import { METAGAME_LIMITS, type MetagameParams, metagameSchemaOf } from "./schema.ts";
import { solveMetagame } from "./solve-metagame.ts";

/** If nearly every list of a full table is played, the equilibrium likely has more. */
function crowdedWarnings({ lists }: Metagame, { finalists }: Effort): string[] {
  return lists.length >= 0.9 * finalists
    ? [
        `${lists.length} lists are played, and the search can hold only ${finalists}. Others may belong, so trust the scores over the shares.`,
      ]
    : [];
}

const METRICS = {
  score: { label: "Score of its best warband", type: "mean", unit: "%" },
  share: { label: "Share of points played", type: "mean", unit: "%" },
  cost: { label: "Cost", type: "value", unit: "points" },
} satisfies Record<string, Metric>;

const METRICS_BEFORE = {
  scoreBefore: { ...METRICS.score, label: "Score before" },
  shareBefore: { ...METRICS.share, label: "Share before" },
  costBefore: { ...METRICS.cost, label: "Cost before" },
} satisfies Record<string, Metric>;

const STAGES = { search: "Searching for lists", settle: "Solving the equilibrium", confirm: "Confirming scores" };
const [REBALANCING, CHECKING] = ["Trying other prices", "Checking the new prices"];

function figuresOf({ cost, share, best }: CardStanding, suffix = ""): Record<string, Estimate> {
  return { [`score${suffix}`]: best?.score ?? exactly(0), [`share${suffix}`]: share, [`cost${suffix}`]: exactly(cost) };
}

function rowsOf({ cards, table }: Metagame, before?: Metagame): Row[] {
  return cards.map((standing, i) => ({
    params: { card: standing.card },
    method: "simulate",
    trials: table.games + (standing.best?.games ?? 0),
    metrics: { ...figuresOf(standing), ...(before && figuresOf(before.cards[i], "Before")) },
    labels: { verdict: !standing.best ? "no warband" : isViable(standing) ? "viable" : "not viable" },
    distributions: {},
  }));
}

/** New prices are as round as the old. */
function grainOf({ rounding }: Formula, costs: readonly number[]): number {
  return (
    rounding || ([1, 0.5, 0.1].find((grain) => costs.every((cost) => roundTo(cost, grain) === tidy(cost))) ?? 0.01)
  );
}

function rebalancedFormula(game: Game, params: MetagameParams, { cards }: Metagame): Formula {
  const { formula, budget, version = `${formula.version}-rebalanced`.slice(-100) } = params;
  const definitions = definitionsOn(game, params.roster, definedIn(game, params));
  const origin = { version, game: game.name, legal: formula.legal, definitions, pin: [] };
  return {
    ...listVersion(origin, Object.fromEntries(cards.map(({ card, cost }) => [card, cost]))),
    fittedOn: { from: formula.version, budget, ...playRecord(game, params) },
  };
}

const viableIn = ({ cards }: Metagame): number => cards.filter(isViable).length;
const topShare = ({ cards }: Metagame): number => Math.max(...cards.map(({ share }) => share.value));

/** The metagame under the given prices; or under better ones, from a search that knows nothing of how they were found. */
async function play(
  game: Game,
  params: MetagameParams,
  rules: ListRules,
  arena: Arena,
  effort: Effort,
  seed: number,
  host: Host,
): Promise<Metagame & { rebalance?: Rebalance }> {
  const { search: first, settle, confirm } = battlesToSolve(effort);
  const begin = stagesOf<string>(host, {
    [STAGES.search]: first,
    [STAGES.settle]: settle,
    [STAGES.confirm]: confirm,
    ...(params.rebalance && { [REBALANCING]: battlesToRebalance(effort), [CHECKING]: first + settle + confirm }),
  });
  const { metagame: before, search } = await solveMetagame(rules, arena, effort, seed, (part) => begin(STAGES[part]));
  if (!params.rebalance) return before;

  const mostShare = mostShareOf(before.cards.length);
  let after = before;
  if (viableIn(before) < before.cards.length || topShare(before) > mostShare) {
    begin(REBALANCING);
    const grain = grainOf(params.formula, rules.costs);
    const check = (costs: readonly number[], label: string): ReturnType<typeof solveMetagame> =>
      solveMetagame({ ...rules, costs }, arena, effort, deriveSeed(seed, label));
    const costs = await rebalancedPrices(search, grain);
    begin(CHECKING);
    const checked = await check(costs, "check");
    let { metagame } = checked;
    if (topShare(metagame) > mostShare) {
      const mended = await mendedPrices(checked.search, metagame, rules, grain);
      const again = String(mended) === String(costs) ? metagame : (await check(mended, "check again")).metagame;
      if (topShare(again) < topShare(metagame) && viableIn(again) >= viableIn(metagame) - 1) metagame = again;
    }
    const gain = viableIn(metagame) - viableIn(before);
    const isSpread = topShare(before) > mostShare && topShare(metagame) < topShare(before);
    if (gain > 0 || (gain === 0 && isSpread)) after = metagame;
  }
  const changes = after.cards
    .map(({ card, cost }, i) => ({ card, from: rules.costs[i], to: cost }))
    .filter(({ from, to }) => from !== to);
  const kept = changes.length > 0 ? after : before;
  return { ...kept, rebalance: { before, changes, mostShare, formula: rebalancedFormula(game, params, kept) } };
}

export const metagameKind = (game: Game): Analysis<MetagameParams, MetagameDetails> => ({
  game: game.name,
  kind: "metagame",
  hasOwnEffort: true,
  title: "Metagame",
  schema: metagameSchemaOf(game),
  inputs: inputsOf(game, { roster: "roster" }, { formula: "auditedFormula" }),
  rulings: (params) => rulingsOfMix(game, params),
  played: (params) => pricesInUse(game, params, ["formula"], params.roster),
  async run(given, { seed, trials }, host) {
    const params = withFrozen(game, given, [given.formula]);
    const { formula, budget, quick } = params;
    checkLimit(trials ?? 0, METAGAME_LIMITS.trials, "games for each card of a metagame", ["trials"]);
    const rules = listRulesOf(game, params);
    if (!quick) await expectBattles(game, host);
    const roster = params.roster.map((card) => ({ ...card, count: 1 }));
    const settings = settingNames(game, params);
    const playPairs = battleReferee(game, params, host);
    let battles = 0;
    let seats = seatsIn([]);
    const referee: Referee = async (pairs, games, dice) => {
      battles += pairs.length * games;
      const outcomes = await playPairs(pairs, games, dice);
      seats = seatsIn(outcomes, seats);
      return outcomes;
    };
    const arena = { roster, referee, settings: settings.length };
    const effort = effortOf(roster.length, quick, trials);
    const found = await play(game, params, rules, arena, effort, seed, host);
    const listRules = describeListRules(formula.legal);
    return {
      metrics: { ...METRICS, ...(found.rebalance && METRICS_BEFORE) },
      rows: rowsOf(found, found.rebalance?.before),
      details: {
        version: formula.version,
        budget,
        miniatures: rules.size,
        settings: settings.length > 1 ? settings : [],
        battles,
        warnings: [
          ...seatWarnings(seats),
          ...versionWarnings(game, formula, params),
          ...crowdedWarnings(found, effort),
        ],
        ...found,
      },
      notes: [
        ...(listRules.length > 0 ? [`Every list keeps the rules of ${formula.version}: ${listRules.join("; ")}.`] : []),
        ...(quick ? ["This is a quick metagame: its intervals are wide and its search is short."] : []),
        ...notesOfMix(game, roster, params),
      ],
    };
  },
});
