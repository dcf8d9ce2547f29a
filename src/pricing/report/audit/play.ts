// An audit's sections on play: the best exploit, what stats buy, who starts, and a roster's matchups.

import { mean } from "simple-statistics";
import type { Estimate } from "../../../engine/result.ts";
import { counted, formatNumber, formatPercent, listed, someOf, spanned } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import type { AuditDetails, VersionAudit } from "../../audit/audit.ts";
import { HIGHEST_RATIO } from "../../audit/level-point.ts";
import type { Matchup } from "../../audit/matchups.ts";
import type { StatStep } from "../../audit/stat-steps.ts";
import { exploitWarband, warbandFile } from "../warband-file.ts";
import { matchupChart } from "./matchup-chart.ts";
import { brief, signedPercent, tableOf, versionInWords, withInterval } from "./wording.ts";

const HARMFUL_BELOW = 0.45;

export function exploitBlocks(
  { name, exploits: { points, size, battles, found, highest = HIGHEST_RATIO } }: VersionAudit,
  searched?: string,
): Block[] {
  const heading: Block = { type: "heading", text: `The best exploit found under ${versionInWords(name)}` };
  const legal = `${spanned(size)} ${size[1] > 1 ? "miniatures" : "miniature"} and at most ${formatNumber(points)} points`;
  if (found.length === 0) return [heading, { type: "text", text: `The search found no warband of ${legal}.` }];
  const [{ cards, cost, score, level }] = found;
  const at = (end: keyof Estimate): number => Math.round(level[end] * points);
  const needed =
    level.value < highest
      ? `They would need ${at("value")} points (${at("low")} to ${at("high")}) to draw level.`
      : `They would need over ${at("value")} points to draw level, and no more could be tried.`;
  return [
    heading,
    { type: "list", items: cards.map(({ count, name }) => `${count} × ${name}`) },
    {
      type: "text",
      text: `It costs ${formatNumber(cost)} and scores ${withInterval(score)} against random warbands of ${formatNumber(points)} points, on fresh dice. ${needed} The search played ${counted(battles, "battle")} among warbands of ${legal}${searched ? `, made from ${searched}` : ""}; a longer one may find worse.`,
    },
    { type: "text", text: "As a warband file, which --save FILE writes, to field in a battle or a replay:" },
    { type: "code", text: warbandFile(exploitWarband(name, cards)).trimEnd() },
  ];
}

/** A list charges nothing for a step. */
export function statBlocks(steps: readonly StatStep[], isCharged: boolean): Block[] {
  const idle = steps.filter(({ buysNothing }) => buysNothing);
  const table = (rows: readonly StatStep[]): Block =>
    tableOf(
      ["Step", ...(isCharged ? ["Charged"] : []), "Score with it"],
      rows.map(({ step, charged, score }) => [
        step,
        ...(isCharged ? [signedPercent(charged)] : []),
        withInterval(score),
      ]),
    );
  const drawbacks = steps.filter(({ drawback }) => drawback);
  const ofDrawbacks: Block[] = [
    { type: "heading", text: "Drawbacks" },
    { type: "text", text: "Each was tried as a step is. It should score under 50%, and its rebate is for that loss." },
    table(drawbacks),
  ];
  const method =
    "A warband with a step on every card played the same warband without it, so 50% is no gain. A step that showed none was tried again against the other cards.";
  return [
    { type: "heading", text: "Stats that buy nothing, or next to it" },
    {
      type: "text",
      text: idle.length > 0 ? method : `None was found among ${counted(steps.length, "step")}. ${method}`,
    },
    ...(idle.length > 0 ? [table(idle)] : []),
    { type: "fold", summary: "Every step of every stat", blocks: [table(steps)] },
    ...(drawbacks.length > 0 ? ofDrawbacks : []),
  ];
}

/** A step that is meant to be an improvement and clearly loses games. */
export function harmWarning(steps: readonly StatStep[]): string | undefined {
  const harmful = steps
    .filter(({ score, drawback }) => !drawback && score.high < HARMFUL_BELOW)
    .map(({ step }) => step);
  if (harmful.length === 0) return undefined;
  return `${someOf(harmful)} ${harmful.length > 1 ? "make" : "makes"} an army worse. Are the levels listed worst first, and is the score that of side a?`;
}

const isBoon = ({ drawback, score }: StatStep): boolean => drawback !== undefined && score.low > 0.5;

/** A drawback that wins games can never be charged for. */
export function boonWarning(steps: readonly StatStep[]): string | undefined {
  const boons = steps.filter(isBoon).map(({ step, score }) => `${step} (${brief(score)})`);
  if (boons.length === 0) return undefined;
  return boons.length > 1
    ? `${someOf(boons)} score clearly above 50%, though marked as drawbacks: remove drawback: true, and fit their prices again.`
    : `${boons[0]} scores clearly above 50%, though marked as a drawback: remove drawback: true, and fit its price again.`;
}

/** A drawback that lowers a cost and loses no games is free points. */
export function rebateWarning(steps: readonly StatStep[]): string | undefined {
  const gifts = steps
    .filter((each) => each.drawback?.isHarmless && each.charged < 0 && !isBoon(each))
    .map(({ step }) => step);
  if (gifts.length === 0) return undefined;
  return `${someOf(gifts)} ${gifts.length > 1 ? "lower a cost and lose" : "lowers a cost and loses"} next to no games.`;
}

export function firstPlayerBlocks({ firstPlayer, firstPlayerIn, isFirstSeat }: AuditDetails): Block[] {
  const [who, what] = isFirstSeat ? ["side a", "that seat"] : ["the side that starts", "starting"];
  const verdictOf = (score: Estimate): string =>
    score.low > 0.5 ? `${what} is an advantage` : score.high < 0.5 ? `${what} is a disadvantage` : "no advantage shows";
  const scores = firstPlayerIn?.map(
    ({ setting, score }) => `${withInterval(score)} in ${setting}: ${verdictOf(score)}`,
  ) ?? [`${withInterval(firstPlayer)}: ${verdictOf(firstPlayer)}`];
  return [
    { type: "heading", text: "First player" },
    { type: "text", text: `Between identical warbands, ${who} scores ${scores.join("; and ")}.` },
  ];
}

export function matchupBlocks(matchups: readonly Matchup[]): Block[] {
  const turned = ({ a, b, counts, totals, score }: Matchup): Matchup => ({
    a: b,
    b: a,
    counts: [counts[1], counts[0]],
    totals: [totals[1], totals[0]],
    score: { value: 1 - score.value, low: 1 - score.high, high: 1 - score.low },
  });
  const all = [...matchups, ...matchups.map(turned)];
  const ranked = [...new Set(all.map(({ a }) => a))]
    .map((card) => {
      const own = all.filter(({ a }) => a === card).sort((x, y) => y.score.value - x.score.value);
      return { card, own, score: mean(own.map(({ score }) => score.value)) };
    })
    .sort((a, b) => b.score - a.score);
  if (ranked.length < 2) return [];
  const against = ({ b, score, counts }: Matchup): string => `${b}, ${counts[0]} against ${counts[1]}: ${brief(score)}`;
  const extremes = [ranked[0], ranked[ranked.length - 1]].map(
    ({ card, score }) => `${card} (${formatPercent(score, 0)})`,
  );
  return [
    { type: "heading", text: "Matchups" },
    {
      type: "text",
      text: `Each card was repeated to make a warband, and met every other at as near equal points as whole miniatures allow. The best and the worst on average are ${listed(extremes)}.`,
    },
    matchupChart(
      all,
      ranked.map(({ card }) => card),
    ),
    {
      type: "fold",
      summary: "Each card's best and worst matchup",
      blocks: [
        tableOf(
          ["Card", "Best", "Worst", "Mean score"],
          ranked.map(({ card, own, score }) => [
            card,
            against(own[0]),
            against(own[own.length - 1]),
            formatPercent(score, 0),
          ]),
          3,
        ),
      ],
    },
  ];
}
