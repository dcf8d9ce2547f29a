// Whether the faster fit and audit answer as well as the release's. These figures are seeded, and the same on any machine.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { mean, median } from "simple-statistics";
import { createSampler } from "../src/dice/sampler.ts";
import { inlineExecutor } from "../src/engine/host.ts";
import type { Estimate, Result } from "../src/engine/result.ts";
import { validate } from "../src/engine/validate.ts";
import { game } from "../src/games/skirmish/game.ts";
import { diskFiles } from "../src/node/disk.ts";
import type { AuditDetails } from "../src/pricing/audit/audit.ts";
import { effortOf } from "../src/pricing/audit/effort.ts";
import { drawCards, limitsOf } from "../src/pricing/card-space.ts";
import { estimateFairPrices } from "../src/pricing/fair-prices.ts";
import type { FitDetails } from "../src/pricing/fit-details.ts";
import { pricerOf } from "../src/pricing/formula/price.ts";
import { formulaSchemaOf } from "../src/pricing/formula/schema.ts";
import { measureImbalance } from "../src/pricing/imbalance.ts";
import { battleReferee } from "../src/pricing/referee.ts";
import { loadDocument } from "../src/read/document.ts";
import { outPath } from "./instruments.ts";
import type { Line, Setup } from "./line.ts";
import { USUAL_SETTING } from "./play.ts";

const HERE = ".";
/** These flags give today's fit and search the release's number of battles. */
const RELEASE_EFFORT = { fit: ["--pairs", "12000"], audit: ["--search", "100000"] };
const BOTH_MISSIONS = ["--mission", "annihilation,objectives"];
/** The width of one seed's intervals may differ from another's by a fifth. */
const SEEDS = ["1", "2", "3", "4", "5", "6", "7"];
const referee = battleReferee(game, USUAL_SETTING, { kinds: {}, executor: inlineExecutor });

function answer<Details>(build: string, ...args: string[]): Omit<Result, "details"> & { details: Details } {
  const file = outPath("answer.json");
  execFileSync(process.execPath, [`${build}/dist/cli.js`, ...args, "--out", file], { stdio: "ignore" });
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Today's answers and the release's, on every seed. */
const onBoth = <Details>(release: string, ...args: string[]): ReturnType<typeof answer<Details>>[][] =>
  [HERE, release].map((build) => SEEDS.map((seed) => answer<Details>(build, ...args, "--seed", seed)));

const width = ({ low, high }: Estimate): number => high - low;
const relativeWidth = (estimate: Estimate): number => width(estimate) / estimate.value;

function widthLines<Answer>(
  what: string,
  both: Answer[][],
  widths: Record<string, (answer: Answer) => number[]>,
): Line[] {
  return Object.entries(widths).map(([name, of]) => {
    const [ours, theirs] = both.map((each) => median(each.flatMap(of)));
    return { what: `${what}, intervals of ${name} against the release`, figure: ours / theirs, unit: "×", atMost: 1.1 };
  });
}

const ofImbalance = ({ rows }: Pick<Result, "rows">): number[] => rows.map(({ metrics }) => width(metrics.imbalance));

/** On 2,000 pairs of cards that no fit saw, the same cards and dice for every formula. */
async function unseenImbalance({ formula }: FitDetails): Promise<Estimate> {
  const cards = drawCards({ game }, 12_000, createSampler(99));
  const yardstick = { cards, pairs: 2000, games: 200, glance: 20, seed: 99, size: limitsOf({ game }).warband };
  return (await measureImbalance(pricerOf(game, formula).costOf, yardstick, referee)).metrics.imbalance;
}

/** How often a fair price's interval holds that card's mean price over the other seeds. */
async function coverage(): Promise<Line> {
  const cards = drawCards({ game }, 80, createSampler(99));
  const hunt = { ...effortOf(game, { quick: false }).fairPrices, size: limitsOf({ game }).warband };
  const { costOf } = pricerOf(
    game,
    validate(formulaSchemaOf(game), await loadDocument(diskFiles, "data/formulas/v2.yaml")),
  );
  const runs: Estimate[][] = [];
  for (let seed = 1; seed <= 50; seed++) {
    const { prices } = await estimateFairPrices(cards, costOf, { ...hunt, seed }, referee);
    runs.push(prices.map(({ fair }) => fair));
  }
  const isHeld = runs.flatMap((run) =>
    run.map(({ low, high }, card) => {
      const usual = mean(runs.filter((other) => other !== run).map((other) => other[card].value));
      return Number(low <= usual && usual <= high);
    }),
  );
  return { what: "fair prices, intervals that cover", figure: 100 * mean(isHeld), unit: "%" };
}

export async function fitAnswers({ release }: Setup): Promise<Line[]> {
  const lines = [await coverage()];
  for (const shape of ["sum", "best"]) {
    const args = ["fit", "--shape", shape];
    const both = onBoth<FitDetails>(release(), ...args);
    const thorough = answer<FitDetails>(HERE, ...args, ...RELEASE_EFFORT.fit, "--trials", "100");
    const [ours, theirs] = [await unseenImbalance(both[0][0].details), await unseenImbalance(thorough.details)];
    const unit = `points ± ${(50 * Math.hypot(width(ours), width(theirs))).toFixed(1)}`;
    lines.push(
      ...widthLines(shape, both, {
        coefficients: ({ details }) => details.numbers.map(({ estimate }) => width(estimate)),
        "fair prices": ({ details }) => details.cards.map(({ fair }) => relativeWidth(fair)),
        imbalance: ofImbalance,
      }),
      {
        what: `${shape}, more imbalance than with the release's effort`,
        figure: 100 * (ours.value - theirs.value),
        unit,
        atMost: 1,
      },
    );
  }
  return lines;
}

/** The points at which the field draws level with the best exploit, as a multiple of its own: the median over some seeds. */
function exploitLevel(formula: string, flags: readonly string[]): number {
  const levelOn = (seed: string): number =>
    answer<AuditDetails>(HERE, "audit", "--formula", formula, "--set", "retest=[]", "--seed", seed, ...flags).details
      .versions[0].exploits.found[0].level.value;
  return median(SEEDS.map(levelOn));
}

export function auditAnswers({ release }: Setup): Line[] {
  const both = onBoth<AuditDetails>(release(), "audit");
  return [
    ...widthLines("audit", both, {
      "fair prices": ({ details }) => details.versions[0].prices.map(({ fair }) => relativeWidth(fair)),
      imbalance: ofImbalance,
      "stat steps": ({ details }) => details.statSteps.map(({ score }) => width(score)),
    }),
    // Past the highest handicap that is measured, exploits count as equal. Over both missions they are short of it.
    ...[["v2"], ["v3", ...BOTH_MISSIONS], ["v4", ...BOTH_MISSIONS]].map(([formula, ...flags]) => ({
      what: `best exploit of ${formula}, against the release's effort`,
      figure: exploitLevel(formula, flags) / exploitLevel(formula, [...flags, ...RELEASE_EFFORT.audit]),
      unit: "×",
    })),
  ];
}
