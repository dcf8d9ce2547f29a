import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { grouped, LIMITS } from "../../engine/limits.ts";
import { defineModel } from "../../engine/model.ts";
import { describeRulings, rulingsSchema } from "../../engine/rulings.ts";
import { type Covered, coverageOfBuild, ownedBy, pickNotes } from "./abilities/picks.ts";
import { type Advice, adviceFor } from "./bout/advice.ts";
import { FEWER_STACKS, MOST_POSITIONS } from "./bout/limits.ts";
import { solvePlainBout } from "./bout/plain.ts";
import {
  type Entrant,
  fighterOf,
  type Plan,
  planBout,
  playsBest,
  type Simplified,
  UNNAMED,
  usedBy,
} from "./bout/plan.ts";
import { bestPlayNotes, howSimplified, rulingsFor, unplayedNotes } from "./bout/small-print.ts";
import { type BoutOdds, follow } from "./bout/solve.ts";
import { boutPlayer, narrateBout } from "./bout/trial.ts";
import { type Build, buildSchema } from "./build-schema.ts";
import { defenseOf, enemySchema, type Fighter } from "./fighters.ts";
import { BOUT_RULINGS, RULING_NAMES } from "./rulings.ts";
import { BOUT_REVISION, SOURCES } from "./sources.ts";

const schema = z
  .strictObject({
    build: buildSchema.describe("The character, with the keys of a thrum-build, or a file of one."),
    enemy: enemySchema.optional().describe("A Biffer or a Plinker, of tier 1 unless another is given."),
    rival: buildSchema.optional().describe("Another character, in place of an enemy."),
    rulings: rulingsSchema(BOUT_RULINGS),
  })
  .refine(({ enemy, rival }) => !enemy !== !rival, {
    path: ["enemy"],
    error: "give either an enemy, such as { type: Biffer, tier: 1 }, or a rival build, and not both.",
  });

type Bout = z.output<typeof schema>;

export interface BoutDetails {
  /** The build, then its opponent, each with the defence that it meets attacks with. */
  fighters: (Fighter & { defense: number })[];
  /** For each side that plays its best. `adviceWin` is its chance if it keeps to the advice. */
  play?: { name: string; advice: Advice[]; adviceWin: number; abilities: Covered[] }[];
  /** The build's chance if both sides made only basic attacks. */
  basicWin?: number;
  /** Set if the bout was too large to solve as it stands. */
  simplified?: Simplified;
}

const entrantsOf = ({ build, enemy, rival }: Bout): Entrant[] => [
  build,
  enemy ? { type: enemy.type, tier: enemy.tier ?? 1 } : (rival ?? build),
];
const buildsOf = ({ build, rival }: Bout): Build[] => (rival ? [build, rival] : [build]);
const hasChoices = (bout: Bout): boolean => buildsOf(bout).some(playsBest);

/** A plan can be large, so only the latest is kept, and of the others only their answers. */
let latest: { key: string; plan: Plan; player?: ReturnType<typeof boutPlayer> } | undefined;
const answers = new WeakMap<Bout, { odds: BoutOdds; details: BoutDetails }>();

function keptFor(bout: Bout): NonNullable<typeof latest> {
  // A worker is sent a fresh copy of the bout with every job.
  const key = JSON.stringify(bout);
  if (latest?.key !== key) latest = { key, plan: planBout(entrantsOf(bout), bout.rulings) };
  return latest;
}

function answer(bout: Bout): { odds: BoutOdds; details: BoutDetails } {
  const entrants = entrantsOf(bout);
  const described = (fighters: Fighter[]): BoutDetails["fighters"] =>
    fighters.map((fighter) => ({ ...fighter, defense: defenseOf(fighter, bout.rulings.defense) }));
  const basic = entrants.map((entrant, i) => fighterOf(entrant, UNNAMED[i]));
  const basicOdds = solvePlainBout(basic[0], basic[1], bout.rulings);
  if (!hasChoices(bout)) return { odds: basicOdds, details: { fighters: described(basic) } };
  const { plan } = keptFor(bout);
  const followed = follow(plan.strategy);
  const play = entrants.flatMap((entrant, i) =>
    playsBest(entrant)
      ? { name: basic[i].name, ...adviceFor(plan, i, followed), abilities: coverageOfBuild(entrant, bout.rulings) }
      : [],
  );
  const fighters = described(plan.rules.sides.map(({ kit }) => kit.fighter));
  return {
    odds: followed.odds,
    details: { fighters, play, basicWin: basicOdds.win, ...(plan.simplified && { simplified: plan.simplified }) },
  };
}

function answerOf(bout: Bout): ReturnType<typeof answer> {
  const known = answers.get(bout) ?? answer(bout);
  answers.set(bout, known);
  return known;
}

const simplifiedIn = (bout: Bout): Simplified | undefined =>
  hasChoices(bout) ? answerOf(bout).details.simplified : undefined;
const TOO_LARGE = `has more than ${grouped(MOST_POSITIONS)} positions`;

function notes(bout: Bout): string[] {
  const { rulings, enemy } = bout;
  const builds = buildsOf(bout);
  const idle = builds.filter(
    (build) => !playsBest(build) && ownedBy(build).some(({ ability }) => ability.type !== "utility"),
  );
  const simplified = simplifiedIn(bout);
  return [
    ...(simplified
      ? [
          `Not exact: the bout ${TOO_LARGE}, so ${howSimplified(simplified)}, and the best play in that bout was simulated. The intervals do not allow for the change.`,
        ]
      : []),
    ...idle.map(
      ({ name = "A build" }) => `${name} makes only basic attacks. To use its abilities, give it play: best.`,
    ),
    ...builds.flatMap(pickNotes),
    ...builds.filter(playsBest).flatMap((build) => unplayedNotes(build, rulings)),
    ...(hasChoices(bout)
      ? bestPlayNotes(
          builds.flatMap((build) => usedBy(build, rulings)),
          Boolean(enemy),
          simplified && FEWER_STACKS,
        )
      : [SOURCES.roll, SOURCES.bout, SOURCES.boutAssumed, ...(enemy ? [SOURCES.enemy] : [])]),
  ];
}

/** A character fights an enemy or another character until one is out. */
export const thrumBout = defineModel({
  kind: "thrum-bout",
  title: "A Thrum bout",
  schema,
  inputs: { build: "thrumBuild", rival: "thrumBuild" },
  metrics: {
    win: { label: "The build wins", type: "probability" },
    loss: { label: "The build loses", type: "probability" },
    draw: { label: "Neither wins", type: "probability" },
    rounds: { label: "Rounds", type: "mean" },
    fatigue: { label: "Fatigue at the end", type: "mean" },
  },
  // Past its own limit a bout claims enough states to be simulated.
  states: (bout) => (simplifiedIn(bout) ? LIMITS.autoStates + 1 : 1),
  exact(bout) {
    if (!simplifiedIn(bout)) return answerOf(bout).odds;
    throw new InputError(`this bout ${TOO_LARGE}, too many to solve exactly. Use auto or simulate.`, {
      path: ["method"],
    });
  },
  prepare(bout) {
    const kept = keptFor(bout);
    kept.player ??= boutPlayer(kept.plan);
    return kept.player;
  },
  narrate: (bout, rng) => narrateBout(keptFor(bout).plan, rng),
  labels: (_, bout): Record<string, string> => (simplifiedIn(bout) ? { bout: "simplified" } : {}),
  details: (bout): BoutDetails => answerOf(bout).details,
  revision: BOUT_REVISION,
  rulings: (bout) =>
    describeRulings(
      BOUT_RULINGS,
      bout.rulings,
      hasChoices(bout) ? rulingsFor(buildsOf(bout).filter(playsBest).flatMap(ownedBy)) : RULING_NAMES,
    ),
  notes,
});
