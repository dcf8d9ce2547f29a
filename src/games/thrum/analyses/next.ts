import { mean } from "simple-statistics";
import * as z from "zod";
import { defineAnalysis, type Findings } from "../../../engine/analysis.ts";
import { eachRow } from "../../../engine/each-row.ts";
import { choice, oneOrMany, whole } from "../../../engine/fields.ts";
import type { Host } from "../../../engine/host.ts";
import { exactRow, type Metric, type Row } from "../../../engine/result.ts";
import { describeRulings, rulingsSchema } from "../../../engine/rulings.ts";
import { type Coverage, coverageOf, dealsStress, HELPS } from "../abilities/catalogue.ts";
import { RECOVER } from "../abilities/kit.ts";
import type { Help } from "../abilities/language.ts";
import { ownedAt, PICK_KEYS, pickNotes } from "../abilities/picks.ts";
import { ARTS, type Art, familyOf } from "../arts.ts";
import { MOST_ROUNDS } from "../bout/limits.ts";
import { planBout, usedBy } from "../bout/plan.ts";
import { bestPlayNotes, unplayedNotes } from "../bout/small-print.ts";
import { follow } from "../bout/solve.ts";
import { nameOf } from "../bout/state.ts";
import { TOP_LEVEL } from "../budgets.ts";
import { type Build, buildSchema } from "../build-schema.ts";
import { type Enemy, enemySchema } from "../fighters.ts";
import { spendingOf } from "../legality.ts";
import { bandsOf, READ } from "../opposed-roll.ts";
import { BOUT_RULING_NAMES, BOUT_RULINGS, type BoutRulings } from "../rulings.ts";
import { figureOf, metricName, trainingOf } from "../sheet.ts";
import { BOUT_REVISION, SOURCES } from "../sources.ts";
import { evenEnemy, gainOf, winChances } from "./best-wins.ts";
import { namesOf, type Offer, offersFor, type Step } from "./offers.ts";

const MOST_ENEMIES = 6;

const schema = z
  .strictObject({
    build: buildSchema.describe("The character as it is now, with the keys of a thrum-build, or a file of one."),
    enemies: oneOrMany(enemySchema, 1, MOST_ENEMIES)
      .default([{ type: "Biffer" }, { type: "Plinker" }])
      .describe("One with no tier has the tier that is the most even match for the build."),
    rolls: oneOrMany(choice("an Art", ARTS), 0, ARTS.length)
      .optional()
      .describe("The Arts whose rolls matter to you; by default the Utility Arts in which the build has training."),
    opposition: whole(-100, 100)
      .optional()
      .describe("The modifier that opposes those rolls; by default the build's own, which makes each an even roll."),
    rulings: rulingsSchema(BOUT_RULINGS),
  })
  .refine(({ build }) => build.level < TOP_LEVEL, {
    path: ["build", "level"],
    error: `the page's table ends at level ${TOP_LEVEL}, so there is no next level. Give a build of level ${TOP_LEVEL - 1} or lower.`,
  });

type Question = z.output<typeof schema>;

export interface NextDetails {
  name: string;
  /** The level that the build is about to reach. */
  level: number;
  /** What there is to spend, including any left from earlier levels. */
  points: { name: string; count: number }[];
  /** Each with its metric, and the chance at the new level with nothing bought. */
  enemies: (Enemy & { metric: string; win: number })[];
  rolls: { art: Art; metric: string; modifier: number; opposition: number; win: number }[];
  /** A good way to spend the points: what it buys, the chances and mean length of bout that it gives, and the points that it leaves. */
  plan: {
    buys: string[];
    wins: number[];
    rounds: number;
    rolls: number[];
    left: NextDetails["points"];
    /** Whether its chance rests on dealing Stress, and whether on Recover. */
    dealsStress: boolean;
    recovers: boolean;
  };
  /** Whether any bout was too large to solve as it stands. */
  isSimplified: boolean;
}

const unspent = (build: Build): NextDetails["points"] =>
  spendingOf(build).flatMap(({ name, spent, allowed }) => (spent < allowed ? { name, count: allowed - spent } : []));

/** Abilities do nothing otherwise. Legality is checked on the build as it was written. */
const playing = (build: Build): Build => ({ ...build, play: build.play ?? "best" });

/** Help that is not already in the Art's modifier. */
function helpWith({ ability }: Step, art: Art): Help | undefined {
  const help = ability && HELPS[ability.name];
  if (!help || help.forOneArt || familyOf(art) !== "Utility") return undefined;
  return (help.arts?.includes(art) ?? true) ? help : undefined;
}

function rollChance(build: Build, art: Art, opposition: number, { ties }: BoutRulings, help?: Help): number {
  const roll = {
    attack: figureOf(art, build) + (help?.modifier ?? 0),
    defense: opposition,
    boons: help?.boons ?? 0,
    defenseBoons: -(help?.oppositionBanes ?? 0),
  };
  return bandsOf(roll, ties === "attacker" ? READ.tiesWin : 0).find(({ wins }) => wins)?.chance ?? 0;
}

/** How much of what a step buys is in its figures. */
function coverageOfStep({ type, ability, letter, target }: Step, build: Build, rulings: BoutRulings): Coverage {
  if (type === "mastery") return { played: "not", reason: "the sources list no Masteries" };
  if (type === "trait") return { played: "partly", reason: "its further benefit" };
  if (type === "attribute" || type === "training" || target) return { played: "wholly", reason: "" };
  if (!ability)
    return { played: "not", reason: "the build does not name one of the game's abilities and its upgrades" };
  if (ability.type === "utility")
    return HELPS[ability.name]
      ? { played: "partly", reason: "anything but its help to rolls" }
      : { played: "not", reason: "no fixed Boon or modifier to count" };
  return build.play === "basic"
    ? { played: "not", reason: "the build has play: basic" }
    : coverageOf(ability, letter, rulings);
}

/** A purchase must add this much to a chance to be part of the plan. */
const LEAST_GAIN = 0.001;

/** Once the enemies are as good as beaten, points that are left go where they help against this many tiers more. */
const BEATEN = 0.99;
export const TIERS_UP = 3;

/** Takes the offer with the highest score for as long as that raises it: of equals the most promising, then the cheapest. */
async function buyGreedily(
  start: Build,
  rolls: readonly Art[],
  scoreOf: (build: Build) => number,
  host: Host,
  promiseOf: (build: Build) => number = () => 0,
): Promise<Offer[]> {
  const bought: Offer[] = [];
  for (let build = start; scoreOf(build) + LEAST_GAIN < 1; build = bought[bought.length - 1].build) {
    const offers = offersFor(build, rolls).sort((a, b) => a.steps.length - b.steps.length);
    let best: { offer?: Offer; score: number } = { score: scoreOf(build) + LEAST_GAIN };
    await eachRow("Planning", offers.length, host, (i) => {
      const score = scoreOf(offers[i].build);
      const lead =
        gainOf(score, best.score) || (best.offer ? gainOf(promiseOf(offers[i].build), promiseOf(best.offer.build)) : 0);
      if (lead > 0) best = { offer: offers[i], score };
    });
    if (!best.offer) break;
    bought.push(best.offer);
  }
  return bought;
}

/** A plan rests on Stress if that adds so much to its chance, and on Recover if a bout has so many. */
const TELLING = { gain: 0.01, recovers: 0.5 };

function withoutStress(build: Build): Build {
  const [abilities, novas] = PICK_KEYS.map((key) =>
    build[key].filter((_, i) => {
      const owned = ownedAt(build, key, i);
      return !owned || !dealsStress(owned);
    }),
  );
  return { ...build, abilities, novas };
}

/** The mean number of rounds in a bout, and of times that the build Recovers. */
function courseOf(build: Build, enemy: Enemy, rulings: BoutRulings): { rounds: number; recovers: number } {
  const { strategy } = planBout([build, enemy], rulings);
  const { odds, visits } = follow(strategy);
  const recovers = strategy.graph.menus.reduce(
    (sum, menu, node) =>
      menu && nameOf(menu.options[strategy.choice(node, MOST_ROUNDS)]) === RECOVER ? sum + visits[node] : sum,
    0,
  );
  return { rounds: odds.rounds, recovers };
}

const gain = (label: string): Metric => ({ label, type: "value", unit: "%" });

async function findNext(
  { build: now, opposition, rulings, ...asked }: Question,
  host: Host,
): Promise<Findings<NextDetails>> {
  const base = { ...now, level: now.level + 1 };
  const winChance = winChances(rulings);
  const matched = asked.enemies.map(({ type, tier }) =>
    tier === undefined ? evenEnemy(type, playing(base), winChance, rulings) : { type, tier },
  );
  const foes = [...new Map(matched.map((each) => [`${each.type.toLowerCase()}${each.tier}`, each]))];
  let isSimplified = false;
  const winsOf = (build: Build, tiersUp = 0): { chances: number[]; isRough: boolean } => {
    const player = playing(build);
    const wins = foes.map(([, { type, tier }]) => winChance(player, { type, tier: tier + tiersUp }));
    const isRough = wins.some((win) => win.isSimplified);
    isSimplified ||= isRough;
    return { chances: wins.map(({ chance }) => chance), isRough };
  };
  const before = winsOf(base);
  const enemies = foes.map(([metric, enemy], i) => ({ ...enemy, metric, win: before.chances[i] }));

  const arts = [...new Set(asked.rolls ?? ARTS.filter((art) => familyOf(art) === "Utility" && trainingOf(art, now)))];
  const rolls = arts.map((art) => {
    const modifier = figureOf(art, base);
    const against = opposition ?? modifier;
    return {
      art,
      metric: metricName(art),
      modifier,
      opposition: against,
      win: rollChance(base, art, against, rulings),
    };
  });
  const rollsOf = (build: Build, step?: Step): number[] =>
    rolls.map(({ art, opposition }) => rollChance(build, art, opposition, rulings, step && helpWith(step, art)));

  const rowOf = ({ name, steps: [step, ...more], build }: Offer): Row => {
    const { played, reason, lacks } = coverageOfStep(step, now, rulings);
    const params = { buy: name };
    const labels = {
      type: step.type,
      played,
      ...(reason && { unplayed: reason }),
      ...(lacks?.length && { lacking: lacks.join(", ") }),
    };
    const points = 1 + more.length;
    // It has no figures, rather than zeros that would make it look worthless.
    if (played === "not") return exactRow(params, { points }, labels);
    const after = winsOf(build);
    const gains = enemies.map(({ metric, win }, i): [string, number] => [metric, gainOf(after.chances[i], win)]);
    const rolled = rollsOf(build, step).map((chance, i) => [rolls[i].metric, gainOf(chance, rolls[i].win)]);
    const when = step.ability && HELPS[step.ability.name]?.when;
    const counters = step.ability && (step.letter ? step.ability.upgrades[step.letter] : step.ability).counters;
    return exactRow(
      params,
      { bout: mean(gains.map(([, each]) => each)), ...Object.fromEntries([...gains, ...rolled]), points },
      {
        ...labels,
        ...(when && { when }),
        ...(counters && { counters }),
        ...((after.isRough || before.isRough) && { bout: "simplified" }),
      },
    );
  };
  const offers = offersFor(base, arts);
  const rows: Row[] = [];
  await eachRow("Solving", offers.length, host, (i) => void rows.push(rowOf(offers[i])));
  const byGain = (row: Row): number => row.metrics.bout?.value ?? -1;
  rows.sort((a, b) => gainOf(byGain(b), byGain(a)));

  const bought: Offer[] = [];
  const soFar = (): Build => bought.at(-1)?.build ?? base;
  const inBouts = (tiersUp: number) => (build: Build) => mean(winsOf(build, tiersUp).chances);
  bought.push(...(await buyGreedily(base, arts, inBouts(0), host)));
  const inRolls = (build: Build): number => mean(rollsOf(build));
  // Training in one Art may open the way to help with several.
  const afterOneMore = (build: Build): number =>
    Math.max(0, ...offersFor(build, arts).map((next) => inRolls(next.build)));
  if (arts.length > 0) bought.push(...(await buyGreedily(soFar(), arts, inRolls, host, afterOneMore)));
  if (inBouts(0)(soFar()) >= BEATEN) bought.push(...(await buyGreedily(soFar(), arts, inBouts(TIERS_UP), host)));
  const final = soFar();
  const played = enemies.map(({ type, tier }) => courseOf(playing(final), { type, tier }, rulings));
  const plan = {
    buys: namesOf(bought.flatMap(({ steps }) => steps)),
    wins: winsOf(final).chances,
    rounds: mean(played.map(({ rounds }) => rounds)),
    rolls: rollsOf(final),
    left: unspent(final),
    dealsStress: inBouts(0)(final) - inBouts(0)(withoutStress(final)) >= TELLING.gain,
    recovers: mean(played.map(({ recovers }) => recovers)) >= TELLING.recovers,
  };
  const { name = "the build", level } = base;
  const details: NextDetails = { name, level, points: unspent(base), enemies, rolls, plan, isSimplified };
  const used = [base, ...offers.map(({ build }) => build)].flatMap((build) => usedBy(playing(build), rulings));
  return {
    metrics: {
      bout: gain("Gain in a bout, mean of the enemies"),
      ...Object.fromEntries(enemies.map(({ metric, type, tier }) => [metric, gain(`Gain against ${type} ${tier}`)])),
      ...Object.fromEntries(rolls.map(({ metric, art }) => [metric, gain(`Gain in a roll of ${art}`)])),
      points: { label: "Points spent", type: "value" },
    },
    rows,
    details,
    notes: [
      ...pickNotes(now),
      ...(now.play === "basic" ? [SOURCES.boutAssumed] : unplayedNotes(now, rulings)),
      ...bestPlayNotes(used, true),
      SOURCES.build,
    ],
  };
}

/** What each purchase that the next level allows would add, and a good way to spend the points. */
export const thrumNext = defineAnalysis({
  kind: "thrum-next",
  title: "What to buy next level in Thrum",
  schema,
  inputs: { build: "thrumBuild" },
  revision: BOUT_REVISION,
  rulings: ({ rulings }) => describeRulings(BOUT_RULINGS, rulings, BOUT_RULING_NAMES),
  run: (question, _, host) => findNext(question, host),
});
