import { mean } from "simple-statistics";
import * as z from "zod";
import { defineAnalysis } from "../../../engine/analysis.ts";
import { eachRow } from "../../../engine/each-row.ts";
import { choice, oneOrMany, whole } from "../../../engine/fields.ts";
import { exactRow, type Metric, type Row } from "../../../engine/result.ts";
import { describeRulings, rulingsSchema } from "../../../engine/rulings.ts";
import {
  ABILITIES,
  coverageOf,
  dealsStress,
  isRuledOut,
  type Owned,
  partsOf,
  readOwned,
  titleOf,
} from "../abilities/catalogue.ts";
import { entriesWithin, isScale, type Part } from "../abilities/language.ts";
import { ARTS_OF, type Art, type Attribute, type Trait } from "../arts.ts";
import { bestPlayNotes } from "../bout/small-print.ts";
import { BUDGETS, TOP_LEVEL } from "../budgets.ts";
import type { Build } from "../build-schema.ts";
import { ENEMY_TYPES, type Enemy } from "../fighters.ts";
import { faultsOf } from "../legality.ts";
import { BOUT_RULING_NAMES, BOUT_RULINGS } from "../rulings.ts";
import { attributeOf } from "../sheet.ts";
import { BOUT_REVISION } from "../sources.ts";
import { evenEnemy, gainOf, type WinChance, winChances } from "./best-wins.ts";
import { COMBAT_TRAITS, specialist } from "./specialists.ts";

const COMBAT_ARTS = ARTS_OF.Combat as [Art, ...Art[]];

const schema = z.strictObject({
  level: whole(0, TOP_LEVEL).default(5).describe("Level 5 is the first at which POW, FIN and REA can all be 2."),
  arts: oneOrMany(choice("a Combat Art", COMBAT_ARTS), 1, COMBAT_ARTS.length)
    .default(COMBAT_ARTS)
    .describe("The Arts whose abilities are ranked."),
  traits: oneOrMany(choice("a Combat trait", COMBAT_TRAITS), 1, COMBAT_TRAITS.length)
    .default(COMBAT_TRAITS)
    .describe("A character with each of these is tried against each enemy."),
  rulings: rulingsSchema(BOUT_RULINGS),
});

type Question = z.output<typeof schema>;

/** What a point must add in every case to be always worth taking, and in some case not to be never worth it. */
export const WORTH = { always: 0.05, never: 0.005 };

/** Past this chance there is too little left to gain for an upgrade to show its worth. */
const CEILING = 0.95;

export type Verdict = "always" | "sometimes" | "never" | "not shown" | "not played";

export interface AbilitiesDetails {
  level: number;
  /** Each character and enemy, with the chance to win with no ability. */
  cases: { trait: Trait; enemy: Enemy; win: number }[];
  /** The rows that deal Stress. */
  mental: string[];
  /** Whether any bout was too large to solve as it stands. */
  isSimplified: boolean;
}

const share = (label: string): Metric => ({ label, type: "value", unit: "%" });
const METRICS = { worth: share("Worth of a point"), least: share("At least"), most: share("At most") };

/** The attributes of which a part adds half. */
const halvedIn = (part: Part): Attribute[] =>
  entriesWithin(part).flatMap(([, value]) =>
    isScale(value) && value.endsWith("/2") ? (value.slice(0, 3) as Attribute) : [],
  );

/** "Soul Bond (b)". */
const shortTitleOf = ({ ability, letters }: Owned): string =>
  letters.length > 0 ? `${ability.name} (${letters.join(", ")})` : ability.name;

const pointsIn = (owned: readonly Owned[]): number => owned.reduce((sum, { letters }) => sum + 1 + letters.length, 0);

/** The last of `owned` is the one whose Art the specialist follows. */
const canBuy = (level: number, owned: readonly Owned[]): boolean =>
  faultsOf(specialist(level, "Loomer", owned[owned.length - 1].ability.art, owned)).length === 0;

/** The same characters and enemies, with one ability after another. */
class Trials {
  readonly cases: AbilitiesDetails["cases"];
  isSimplified = false;
  private readonly winChance: WinChance;
  private readonly known = new Map<string, number[]>();

  constructor(readonly question: Question) {
    const { level, traits, rulings } = question;
    this.winChance = winChances(rulings);
    this.cases = [...new Set(traits)].flatMap((trait) => {
      const bare = specialist(level, trait, "Dueling", []);
      const enemies = ENEMY_TYPES.map((type) => evenEnemy(type, bare, this.winChance, rulings));
      return enemies.map((enemy) => ({ trait, enemy, win: this.winChance(bare, enemy).chance }));
    });
  }

  /** In each case, for a specialist who has `owned`, with the training that `needs` calls for. */
  winsOf(art: Art, owned: readonly Owned[], needs = owned): number[] {
    const builds = new Map(
      this.cases.map(({ trait }) => [trait, specialist(this.question.level, trait, art, owned, needs)]),
    );
    const key = JSON.stringify([...builds]);
    const wins =
      this.known.get(key) ??
      this.cases.map(({ trait, enemy }) => {
        const { chance, isSimplified } = this.winChance(builds.get(trait) as Build, enemy);
        this.isSimplified ||= isSimplified;
        return chance;
      });
    this.known.set(key, wins);
    return wins;
  }

  /** What the last point adds in each case, but no more than its share of all the points that it takes. */
  worthsOf(bought: Owned, partners: readonly Owned[] = []): number[] {
    const all = [...partners, bought];
    const before = bought.letters.length > 0 ? [...partners, { ...bought, letters: [] }] : partners;
    const [after, without, bare] = [all, before, []].map((owned) => this.winsOf(bought.ability.art, owned, all));
    return after.map((win, i) => Math.min(gainOf(win, without[i]), gainOf(win, bare[i]) / pointsIn(all)));
  }
}

/** Why a part that added nothing might still be worth a point, if these bouts had no way to show it. */
function blindSpot(trials: Trials, bought: Owned, lacksPartners: boolean): string | undefined {
  const { level, traits, rulings } = trials.question;
  const {
    ability,
    letters: [letter],
  } = bought;
  const part = partsOf(bought).at(-1) as Part;
  if (part.counters) return `for countering ${part.counters}, which no Basic Enemy uses`;
  const builds = traits.map((trait) => specialist(level, trait, ability.art, []));
  const short = halvedIn(part).find((attribute) => builds.every((build) => attributeOf(attribute, build) < 2));
  if (short) return `of use only with ${short} 2`;
  if (lacksPartners) return `of use with a partner that level ${level} cannot also buy`;
  if (ability.type === "nova" && rulings.potential === "none")
    return "a Nova starts with no Potential here (try potential: full)";
  if (letter && Math.max(...trials.winsOf(ability.art, [{ ability, letters: [] }])) > CEILING)
    return "the ability alone wins too often for an upgrade to show";
  const whole = coverageOf(ability, undefined, rulings);
  const { reason } = whole.played === "not" ? whole : coverageOf(ability, letter, rulings);
  return reason ? `played without ${reason}` : undefined;
}

function rowOf(trials: Trials, bought: Owned): Row {
  const { level, rulings } = trials.question;
  const {
    ability,
    letters: [letter],
  } = bought;
  const row = (figures: Record<string, number>, taking: Verdict, more: Row["labels"]): Row =>
    exactRow({ ability: titleOf(ability, letter) }, figures, {
      art: ability.art,
      type: letter ? "upgrade" : ability.type,
      taking,
      ...more,
    });
  // With no figures, rather than zeros that would make it look worthless.
  const { played, reason } = coverageOf(ability, letter, rulings);
  if (played === "not") return row({}, "not played", { why: reason });
  if (!canBuy(level, [bought]))
    return row({}, "not shown", {
      why: `first on offer at level ${BUDGETS.findIndex((_, each) => canBuy(each, [bought]))}`,
    });

  const pairsWith = partsOf(bought).findLast((part) => part.pairsWith)?.pairsWith ?? [];
  const partners = pairsWith
    .flatMap((name) => readOwned(name) ?? [])
    .filter((each) => !isRuledOut(each.ability, rulings));
  const alone = trials.worthsOf(bought);
  const canPair = canBuy(level, [...partners, bought]);
  const paired = canPair ? trials.worthsOf(bought, partners) : alone;
  const isPaired = gainOf(mean(paired), mean(alone)) > 0;
  const worths = isPaired ? paired : alone;
  const figures = { worth: mean(worths), least: Math.min(...worths), most: Math.max(...worths) };
  const beside: Row["labels"] = isPaired ? { beside: partners.map(shortTitleOf).join(" and ") } : {};
  if (Math.max(...alone, ...paired) >= WORTH.never)
    return row(figures, Math.min(...alone) >= WORTH.always ? "always" : "sometimes", beside);
  const why = blindSpot(trials, bought, !canPair);
  return why ? row(figures, "not shown", { ...beside, why }) : row(figures, "never", beside);
}

/** The game's Combat abilities, upgrades and Novas, by what a point in each adds to the chance of winning a bout. */
export const thrumAbilities = defineAnalysis({
  kind: "thrum-abilities",
  title: "Thrum's abilities by their worth for a point",
  schema,
  revision: BOUT_REVISION,
  rulings: ({ rulings }) => describeRulings(BOUT_RULINGS, rulings, BOUT_RULING_NAMES),
  async run(question, _, host) {
    const { level, arts, rulings } = question;
    const trials = new Trials(question);
    const parts = ABILITIES.filter(({ art }) => arts.includes(art)).flatMap((ability) =>
      [[], ...Object.keys(ability.upgrades).map((letter) => [letter])].map((letters) => ({ ability, letters })),
    );
    const rows: Row[] = [];
    await eachRow("Solving", parts.length, host, (i) => void rows.push(rowOf(trials, parts[i])));
    const worthOf = ({ metrics }: Row): number => metrics.worth?.value ?? -1;
    const mental = parts.filter(dealsStress).map(({ ability, letters }) => titleOf(ability, letters[0]));
    const details: AbilitiesDetails = { level, cases: trials.cases, mental, isSimplified: trials.isSimplified };
    return {
      metrics: METRICS,
      rows: rows.sort((a, b) => gainOf(worthOf(b), worthOf(a))),
      details,
      notes: [
        "Each character has all its Combat training in the ability's Art, but for what a partner needs. It raises that Art's attribute to 2, then the other two of POW, FIN and REA, and puts the rest in its Combat trait's attribute. It has no other ability, and plays its best.",
        "An upgrade, or an ability beside a partner, is worth what it adds, but no more than an equal share of what all the points spent add together.",
        ...bestPlayNotes(
          parts.filter(({ ability }) => !isRuledOut(ability, rulings)),
          true,
        ),
      ],
    };
  },
});
