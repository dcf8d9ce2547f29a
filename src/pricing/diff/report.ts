// What a reviewer needs to know of each edited card and formula: its effect, the fair price, and any new exploit.

import type { DiffAddon, Findings } from "../../analyses/diff/addon.ts";
import { type Change, type DiffResult, type Edit, isAbout, type NewExploit } from "../../analyses/diff/diff-result.ts";
import { fairPriceChart } from "../../analyses/diff/report/charts.ts";
import { written } from "../../analyses/diff/report/compared-figures.ts";
import { editsOf } from "../../analyses/diff/report/edited.ts";
import { columnsOf, shortened, shortList, shortTable, underHeading } from "../../analyses/diff/report/room.ts";
import {
  levelNow,
  levels,
  movement,
  type Shown,
  shownOf,
  showsEffectOf,
  wasEdited,
} from "../../analyses/diff/report/studies.ts";
import { gathered } from "../../engine/groups.ts";
import type { Estimate } from "../../engine/result.ts";
import { counted, formatNumber, formatPercent, listed, someOf } from "../../report/figures.ts";
import type { Block } from "../../report/page.ts";
import { OWN_POINTS } from "../formula/formula.ts";
import type { GameEntry } from "../game/manifest.ts";
import { IMBALANCE_METRICS } from "../imbalance.ts";

import { exploitInBrief, exploitInFull } from "./exploit-wording.ts";
import { withFittedRows } from "./fitted-rows.ts";
import { EXPLOIT_SCORE } from "./new-exploits.ts";
import { MOST_CARDS, studyGame } from "./study.ts";

const FAIR = "about right";
const MOST_SETTINGS = 4;

const cardsOf = (diff: DiffResult): Shown[] => shownOf(diff, "card", "score");
const touchedBy = (edit: Edit, diff: DiffResult): Shown[] =>
  cardsOf(diff).filter(({ study }) => showsEffectOf(edit, study));
const points = (price: number): string => formatNumber(price, price < 20 ? 1 : 0);
/** Where a report has several sets of prices, each figure must say whose it is. */
function versionNamer({ details }: DiffResult): (version: string | undefined) => string {
  const all = new Set([...details.studies, ...(details.exploits ?? [])].flatMap(({ formula }) => formula ?? []));
  return (version) =>
    !version || all.size < 2 ? "" : version === OWN_POINTS ? " at the roster's points" : ` under ${shortened(version)}`;
}
const withInterval = ({ value, low, high }: Estimate): string => `${points(value)} (${points(low)} to ${points(high)})`;

/** How a card's price stands to its fair one. */
function judgement(shown: Shown): { price: number; fair: Estimate; verdict: string } | undefined {
  const [price, { fair }] = [levelNow(shown, "cost"), shown.study];
  if (price === undefined || !fair) return undefined;
  const gap = formatNumber(Math.abs(price - Number(points(fair.value))));
  const isFair = gap === "0" || (price >= Number(points(fair.low)) && price <= Number(points(fair.high)));
  return { price, fair, verdict: isFair ? FAIR : `${gap} too ${price < fair.value ? "cheap" : "dear"}` };
}

const inOtherPlay = ({ study }: Shown): string =>
  study.isOtherPlay
    ? ` in this scenario, which does not play what ${shortened(study.formula ?? "")} was fitted to`
    : "";

function cardLines(shown: Shown): string[] {
  const { setting, formula, ownEffect, metrics } = shown.study;
  const [price, score, judged] = [levels(shown, "cost"), movement(shown, "score"), judgement(shown)];
  if (!price) return [`Not played: ${setting}.`];
  const field = setting.slice(setting.lastIndexOf("; ") + 2);
  const own =
    ownEffect &&
    written({ metric: metrics.score, change: { ...ownEffect, basis: "paired", before: 0, after: 0, flagged: false } });
  return [
    `Price: ${price}${formula && formula !== OWN_POINTS ? ` under ${formula}` : ""}.`,
    score
      ? `Score at equal points against ${field}: ${score}.${own ? ` This edit alone makes ${own.difference} (${own.interval}); the other edits make the rest.` : ""}`
      : `Score: ${field}.`,
    ...(judged
      ? [
          `Fair price: ${withInterval(judged.fair)}. At ${formatNumber(judged.price)} it is ${judged.verdict}${inOtherPlay(shown)}.`,
        ]
      : []),
  ];
}

function exploitsInFull(exploits: readonly NewExploit[], diff: DiffResult): string[] {
  const under = versionNamer(diff);
  return exploits.map((each) => exploitInFull(each, under(each.formula)));
}

function exploitLines(edit: Edit, diff: DiffResult, wasPlayed: boolean): string[] {
  const own = diff.details.exploits?.filter((exploit) => isAbout(edit, exploit.edit));
  return own?.length === 0 && wasPlayed ? ["No new exploit was found."] : exploitsInFull(own ?? [], diff);
}

function cardEffects(edit: Edit, diff: DiffResult): Block[] {
  const cards = touchedBy(edit, diff);
  const lines = [
    ...cards.flatMap(cardLines),
    ...exploitLines(
      edit,
      diff,
      cards.some(({ study }) => study.fair),
    ),
  ];
  return lines.length > 0 ? [{ type: "list", items: lines }] : [];
}

/** Of a formula or an ability, on the cards that it touches. */
function wideEffects(edit: Edit, diff: DiffResult, most: number): Block[] {
  const cards = touchedBy(edit, diff);
  if (cards.length === 0 && edit.subject === "ability") return [];
  const audits = diff.rows.filter(
    ({ params, metrics }) =>
      metrics.imbalance && params.formula === edit.name && edit.scenarios.includes(String(params.scenario)),
  );
  const imbalances = audits.slice(0, 3).map(({ params, metrics: { imbalance: change } }) => {
    const { before, after, difference, interval } = written({ metric: IMBALANCE_METRICS.imbalance, change });
    const how =
      change.value === 0 ? "as before" : `${difference}, ${interval}${change.flagged ? "" : "; could be luck"}`;
    return `Imbalance in ${params.scenario}, with every edit: ${before} → ${after} (${how}).`;
  });
  const cellsOf = (shown: Shown): string[] => {
    const judged = judgement(shown);
    const name = `${shown.study.name}${wasEdited(shown.study) ? " (edited too)" : ""}`;
    return [
      name,
      levels(shown, "cost"),
      judged ? withInterval(judged.fair) : "",
      judged?.verdict ?? "",
      movement(shown, "score"),
    ];
  };
  const columns = columnsOf("Card", "Price", "Fair price", "It is now", "Score at equal points");
  const priced = cards.filter((shown) => levels(shown, "cost"));
  const unpriced = cards.flatMap((shown) => (priced.includes(shown) ? [] : shown.study.name));
  const lines = [
    ...(unpriced.length > 0 ? [`Not played against the field, for want of a price: ${someOf(unpriced, 8)}.`] : []),
    ...(cards.length > 0 ? [] : ["It changes the price of no card that a scenario names."]),
    ...imbalances,
    ...exploitLines(edit, diff, cards.some(({ study }) => study.fair) || audits.length > 0),
  ];
  return [...shortTable(columns, priced, cellsOf, most), ...shortList(lines, lines.length)];
}

function methodBlocks(cards: readonly Shown[]): Block[] {
  if (cards.length === 0) return [];
  const text = `In simulated battles. A score is that of a warband of the card alone against the field: mixed warbands of equal points. A fair price is found in mixed warbands, with the unedited cards keeping their mean price. An exploit is a warband that clearly scores over ${formatPercent(EXPLOIT_SCORE)}, as many copies of a card may do even at its fair price. The search for one is short.`;
  const prices = cards.flatMap((shown) => {
    const judged = judgement(shown);
    return judged ? { ...judged, label: shown.study.name, text: judged.verdict } : [];
  });
  const plays = [
    ...gathered(cards.flatMap(({ study }) => (study.play ? [[study.play, study.scenario] as const] : []))),
  ];
  const settings = plays.map(
    ([play, scenarios]) =>
      `The cards of ${shortened(listed([...new Set(scenarios)]))} were played with ${shortened(play, 240)}.`,
  );
  return [
    { type: "text", text },
    ...shortList(settings, MOST_SETTINGS),
    ...(prices.length > 0 ? [fairPriceChart(prices)] : []),
  ];
}

function sentences(diff: DiffResult): string[] {
  const [edits, under] = [editsOf(diff), versionNamer(diff)];
  const cards = cardsOf(diff).filter(({ study }) => wasEdited(study));
  const cardSentence = (shown: Shown): string[] => {
    const [name, judged] = [shortened(shown.study.name), judgement(shown)];
    if (!judged) return levels(shown, "cost") ? [`${name}: price ${levels(shown, "cost")}.`] : [];
    const price = `${name} costs ${formatNumber(judged.price)}${under(shown.study.formula)}`;
    const verdict =
      judged.verdict === FAIR ? `, which is ${FAIR}` : `; about ${points(judged.fair.value)} would be fair`;
    return [`${price}${verdict}${inOtherPlay(shown)}.`];
  };
  const formulaSentence = (edit: Edit): string[] => {
    const repriced = touchedBy(edit, diff).length;
    const parts = [
      ...(repriced > 0 ? [`reprices ${repriced === MOST_CARDS ? "at least " : ""}${counted(repriced, "card")}`] : []),
      ...(edit.warning ? ["kept its version name"] : []),
    ];
    return parts.length > 0 ? [`The formula ${shortened(edit.name)} ${parts.join(" but ")}.`] : [];
  };
  return [
    ...(diff.details.exploits ?? []).slice(0, 2).map((each) => exploitInBrief(each, under(each.formula))),
    ...cards.flatMap(cardSentence).slice(0, 2),
    ...edits
      .filter(({ subject }) => subject === "formula")
      .flatMap(formulaSentence)
      .slice(0, 2),
  ];
}

export const cardsAddon = (games: readonly GameEntry[]): DiffAddon => ({
  withRows: withFittedRows,
  async study(...asked) {
    const findings: Findings[] = [];
    for (const game of games) findings.push(...(await studyGame(game, ...asked)));
    return findings;
  },
  repeats(name, { params, metrics }, { rows, details }) {
    const isSameAs = (other?: Change): boolean =>
      other?.before === metrics[name].before && other.after === metrics[name].after;
    if (name === "exploit" || name === "handicap")
      return details.exploits?.some(({ scenario }) => scenario === params.scenario) ?? false;
    if (params.card === undefined || params.against !== undefined) return false;
    if (name === "total") return isSameAs(metrics.cost);
    return (
      name === "cost" &&
      details.studies.some(
        (study) => "row" in study && study.name === params.card && isSameAs(rows[study.row].metrics.cost),
      )
    );
  },
  effects(edit, diff, most) {
    if (edit.subject === "card") return cardEffects(edit, diff);
    return edit.subject === "formula" || edit.subject === "ability" ? wideEffects(edit, diff, most) : [];
  },
  blocks(diff, most) {
    const others = diff.details.exploits?.filter(({ edit }) => !edit) ?? [];
    return [
      ...underHeading("Other exploits", shortList(exploitsInFull(others, diff), Math.max(1, most))),
      ...underHeading("How cards are judged", methodBlocks(cardsOf(diff))),
    ];
  },
  sentences,
});
