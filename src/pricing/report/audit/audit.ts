import { isKeyed } from "../../../engine/paths.ts";
import type { ResultOf, Row } from "../../../engine/result.ts";
import { formatNumber, formatPercent, someOf } from "../../../report/figures.ts";
import type { Presentation } from "../../../report/page.ts";
import { rowsTable } from "../../../report/rows-table.ts";
import type { AuditDetails } from "../../audit/audit.ts";
import type { Exploits } from "../../audit/exploits.ts";
import { HIGHEST_RATIO } from "../../audit/level-point.ts";
import { unusedWarning, useBlocks } from "../ability-uses.ts";
import { bySettingBlocks } from "../by-setting.ts";
import { fairPriceChart } from "../fair-price-chart.ts";
import { mispricedSentence, worthlessWarning } from "../mispriced.ts";
import { priceListChart, priceListTable } from "../price-list.ts";
import { presentSweep } from "../sweep.ts";
import { describeYardstick, luckWarning } from "../yardstick.ts";
import {
  boonWarning,
  exploitBlocks,
  firstPlayerBlocks,
  harmWarning,
  matchupBlocks,
  rebateWarning,
  statBlocks,
} from "./play.ts";
import { playtestBlocks, playtestVerdict } from "./playtests.ts";
import { changeBlocks, mispricedBlocks, retestBlocks } from "./prices.ts";
import { brief, caveats, drawsWarning, signedPercent, split, versionInWords } from "./wording.ts";

const points = (share: number): string => formatNumber(Math.abs(share) * 100, 1);

/** A share of the points that prints as 0%. */
const NO_MORE = 0.005;

/** A longer list is cut short in a headline. */
const DESIGNS_NAMED = 3;

const named = ({ found: [best] }: Exploits): string =>
  someOf(
    (best?.cards ?? []).map(({ count, name }) => `${count} × ${name}`),
    DESIGNS_NAMED,
  );

/** The most extra points that are measured, if the best exploit needs more. */
function ceilingMet({ found, highest = HIGHEST_RATIO }: Exploits): number | undefined {
  return found[0]?.level.value >= highest - 1e-9 ? highest - 1 : undefined;
}

function aboutOne([{ params, metrics }]: readonly Row[], exploits: Exploits): string {
  const { imbalance, even, exploit, handicap } = metrics;
  const fairness = `Under ${versionInWords(params.formula)}, an average game at equal points is ${split(imbalance)}, and ${brief(even)} of pairings are 60–40 or closer (simulated).`;
  if (!exploit) return fairness;
  // A handicap is no news if it is next to nothing, as where armies of one size have no more to spend.
  const needed =
    handicap.value < NO_MORE
      ? ""
      : `; other warbands need ${ceilingMet(exploits) === undefined ? "" : "over "}${formatPercent(handicap.value, 0)} more points to draw level with it`;
  return exploit.low > 0.5
    ? `${fairness} The best exploit found scores ${brief(exploit)}${needed}. It is ${named(exploits)}.`
    : `${fairness} No warband was found that clearly beats the others: the best scores ${brief(exploit)}.`;
}

/** For a table whose extra points are no measurement, but where it stopped. */
function ceilingOf(versions: AuditDetails["versions"]): string[] {
  return versions.flatMap(({ name, exploits }) => {
    const most = ceilingMet(exploits);
    if (most !== undefined && most < NO_MORE)
      return `No warband can cost more than the exploit of ${versionInWords(name)}, so extra points could not be tried.`;
    return most === undefined
      ? []
      : `Extra points are measured only up to ${formatPercent(most, 0)}, and the exploit of ${versionInWords(name)} needs more.`;
  });
}

function aboutTwo(
  [before, after]: readonly Row[],
  change: NonNullable<AuditDetails["changes"]>["imbalance"],
  versions: AuditDetails["versions"],
): string {
  const [older, newer] = [before, after].map(({ params }) => versionInWords(params.formula));
  const verdict =
    change.high < 0
      ? "is fairer than"
      : change.low > 0
        ? "is less fair than"
        : "is not measurably fairer or less fair than";
  const fairness = `${newer === after.params.formula ? newer : "The roster's own list"} ${verdict} ${older}: an average game at equal points goes from ${split(before.metrics.imbalance)} to ${split(after.metrics.imbalance)}, give or take ${points(change.high - change.value)} points (simulated).`;
  if (!before.metrics.exploit || !after.metrics.exploit) return fairness;
  const [from, to] = [before, after].map(({ metrics }, i) => ({
    score: brief(metrics.exploit),
    extra: `${ceilingMet(versions[i].exploits) ? "over " : ""}${signedPercent(metrics.handicap.value)}`,
  }));
  const course = (key: keyof typeof from): string =>
    from[key] === to[key] ? `${to[key]} under both` : `${from[key]} before and ${to[key]} now`;
  return `${fairness} The best exploit's score is ${course("score")}, and the extra points needed to draw level with it are ${course("extra")}.`;
}

export function presentAudit(result: ResultOf<AuditDetails>): Presentation {
  if ("sweep" in result.details)
    return presentSweep(result, ["imbalance"], presentAudit, ({ versions }) => versions.length);
  const { details } = result;
  const { versions, yardstick, changes, matchups, playtests } = details;
  const answer = changes
    ? aboutTwo(result.rows, changes.imbalance, versions)
    : aboutOne(result.rows, versions[0].exploits);
  const audited = versions[versions.length - 1];
  // A list's prices are the designer's to change one by one, so they are the answer.
  const { isList = isKeyed(result.scenario.formula) && result.scenario.formula.shape === "list" } = details;
  const own = isList ? audited.prices.map(({ card, cost, fair }) => ({ card, fair, before: cost })) : undefined;
  const title = `Cost against fair price: ${versions.map(({ name }) => name).join(" and ")}`;
  return {
    headline: [
      own && mispricedSentence(own, details.isOneSize),
      answer,
      changes &&
        audited.exploits.found.length > 0 &&
        `Under ${versionInWords(audited.name)} it is ${named(audited.exploits)}.`,
      caveats([
        ...(details.warnings ?? []),
        drawsWarning(result.rows),
        own && worthlessWarning(own),
        boonWarning(details.statSteps),
        unusedWarning(details.abilityUses, result.scenario),
        harmWarning(details.statSteps),
        rebateWarning(details.statSteps),
        luckWarning(yardstick, result.rows),
      ]),
      playtests && playtestVerdict(playtests),
    ]
      .filter(Boolean)
      .join(" "),
    blocks: [
      ...(own
        ? [priceListChart(own), priceListTable(own)]
        : [
            fairPriceChart(
              title,
              versions.map(({ name, prices }) => [name, prices]),
            ),
          ]),
      ...rowsTable(result),
      { type: "text", text: [describeYardstick(yardstick, details.space), ...ceilingOf(versions)].join(" ") },
      ...bySettingBlocks(details.bySetting),
      ...versions.flatMap((version) => exploitBlocks(version, version === audited ? details.searched : undefined)),
      ...(changes ? changeBlocks(changes, versions) : []),
      ...(playtests ? playtestBlocks(playtests) : []),
      ...(own ? [] : mispricedBlocks(audited)),
      ...statBlocks(details.statSteps, !isList),
      ...useBlocks(details.abilityUses, result.scenario),
      ...firstPlayerBlocks(details),
      ...matchupBlocks(matchups ?? []),
      ...retestBlocks(details),
    ],
  };
}
