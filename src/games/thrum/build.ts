import { defineModel } from "../../engine/model.ts";
import type { Metric } from "../../engine/result.ts";
import { type Owned, partsOf } from "./abilities/catalogue.ts";
import { playOf } from "./abilities/kit.ts";
import { entriesWithin } from "./abilities/language.ts";
import { ownedAt, ownedBy, pickNotes, upgradeCount } from "./abilities/picks.ts";
import { ARTS, type Art } from "./arts.ts";
import { rulingsFor } from "./bout/small-print.ts";
import { type Build, buildSchema } from "./build-schema.ts";
import { faultsOf, type Spending, spendingOf } from "./legality.ts";
import {
  bestCombatArt,
  FIGURES,
  type Figure,
  figureOf,
  metricName,
  pointsOf,
  wastesPoint,
  workingOf,
} from "./sheet.ts";
import { SOURCES } from "./sources.ts";

export interface BuildDetails {
  /** The arithmetic of each metric. */
  working: Record<string, string>;
  spending: Spending[];
  bestCombatArt: Art;
  /** Arts whose modifier would be the same with one training point fewer. */
  wasted: Art[];
  /** Those of them in which no ability, upgrade, Nova or Mastery needs the point. */
  spare: Art[];
}

const ADVISED_MODIFIER = 3;

const roundedAway = (build: Build): Art[] =>
  ARTS.filter((art) => wastesPoint(build.training[art] ?? 0, pointsOf(art, build)));

function isSpare(art: Art, build: Build): boolean {
  const spent = build.training[art] ?? 0;
  const addsTraining = entriesWithin(
    ownedBy(build)
      .filter(({ ability }) => ability.art === art)
      .map(partsOf),
  ).some(([, value]) => value === "training");
  return !addsTraining && faultsOf({ ...build, training: { ...build.training, [art]: spent - 1 } }).length === 0;
}

/** What an ability adds to the sheet for good. */
function gainsFrom(owned: Owned, build: Build): Partial<Record<Figure, number>> {
  const { tolerance, stressTolerance, resolve } = playOf(owned, build, { halves: "down" }).passive ?? {};
  const Speed = partsOf(owned).reduce((sum, { speed = 0 }) => sum + speed, 0);
  return { "Fatigue Tolerance": tolerance, "Stress Tolerance": stressTolerance, Resolve: resolve, Speed };
}

function onSheet(figure: Figure, build: Build): { value: number; working: string } {
  let [value, working] = [figureOf(figure, build), workingOf(figure, build)];
  for (const owned of ownedBy(build)) {
    const gain = gainsFrom(owned, build)[figure];
    if (gain) [value, working] = [value + gain, `${working.replace("always ", "")} + ${owned.ability.name} ${gain}`];
  }
  return { value, working };
}

/** Upgrades that are only counted, where some of them would change the sheet. */
function unknownUpgradeNotes(build: Build): string[] {
  return build.abilities.flatMap((pick, i) => {
    const owned = ownedAt(build, "abilities", i);
    if (!owned || owned.letters.length >= upgradeCount(pick)) return [];
    const whole = { ...owned, letters: Object.keys(owned.ability.upgrades) };
    const [without, withAll] = [owned, whole].map((each) => String(Object.values(gainsFrom(each, build))));
    return without === withAll
      ? []
      : `The build does not say which upgrades ${owned.ability.name} has, so these figures leave them out. Give their letters, as in upgrades: [a].`;
  });
}

function notes(build: Build): string[] {
  const unspent = spendingOf(build)
    .filter(({ spent, allowed }) => spent < allowed)
    .map(({ name, spent, allowed }) => `${allowed - spent} of ${allowed} ${name}`);
  const best = figureOf(bestCombatArt(build), build);
  const raising = ownedBy(build).filter((owned) => Object.values(gainsFrom(owned, build)).some(Boolean));
  return [
    ...(unspent.length > 0 ? [`Unspent at level ${build.level}: ${unspent.join(", ")}.`] : []),
    ...(build.level === 1 && best < ADVISED_MODIFIER
      ? [`The page advises starting with +${ADVISED_MODIFIER} in one Combat Art; the best here is +${best}.`]
      : []),
    ...(rulingsFor(raising).includes("halves") ? ["Half an attribute rounds down, by our ruling halves."] : []),
    ...pickNotes(build),
    ...unknownUpgradeNotes(build),
    SOURCES.build,
    "Where the page contradicts itself, its formulas and table are followed. The kind thrum-claims lists the cases.",
  ];
}

/** A character's sheet. */
export const thrumBuild = defineModel({
  kind: "thrum-build",
  title: "A Thrum build",
  schema: buildSchema,
  metrics: Object.fromEntries(FIGURES.map((label): [string, Metric] => [metricName(label), { label, type: "value" }])),
  exact: (build) => Object.fromEntries(FIGURES.map((figure) => [metricName(figure), onSheet(figure, build).value])),
  details: (build): BuildDetails => ({
    working: Object.fromEntries(FIGURES.map((figure) => [metricName(figure), onSheet(figure, build).working])),
    spending: spendingOf(build),
    bestCombatArt: bestCombatArt(build),
    wasted: roundedAway(build),
    spare: roundedAway(build).filter((art) => isSpare(art, build)),
  }),
  notes,
});
