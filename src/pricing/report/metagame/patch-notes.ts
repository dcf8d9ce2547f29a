// A rebalance, as its players would read it.

import { mean } from "simple-statistics";
import { counted, formatNumber, formatPercent, someOf } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import { type CardStanding, isViable, type MetagameDetails, type Rebalance } from "../../metagame/details.ts";
import { brief, signedPercent, versionInWords } from "../audit/wording.ts";
import { mostPlayed, viableCount } from "./wording.ts";

export function rebalanceSentence(after: MetagameDetails, { before, changes, mostShare }: Rebalance): string {
  const [was, top] = [before, after].map(mostPlayed);
  const left = after.cards.filter((card) => !isViable(card)).map(({ card }) => card);
  const isOver = top.share.value > mostShare;
  if (changes.length === 0)
    return left.length > 0 || isOver
      ? "No change of prices was found that does better; another seed may find one."
      : "No price needs to change.";
  const size = formatPercent(mean(changes.map(({ from, to }) => Math.abs(to / from - 1))), 0);
  const luck = Math.hypot(was.share.value - was.share.low, top.share.high - top.share.value);
  const [viable, wereViable] = [after, before].map(({ cards }) => cards.filter(isViable).length);
  const isGain = viable > wereViable || was.share.value - top.share.value > luck;
  return [
    `With ${counted(changes.length, "price")} changed, by ${size}${changes.length > 1 ? " on average" : ""}, ${viableCount(after)} viable at ${after.budget} points, against ${wereViable} under ${versionInWords(after.version)} (simulated, in a fresh search).`,
    `The largest share of the points played goes from ${brief(was.share)} (${was.card}) to ${brief(top.share)} (${top.card})${isOver ? `, which is over the ${formatPercent(mostShare, 0)} aimed for` : ""}.`,
    ...(left.length > 0 ? [`Not viable: ${someOf(left)}.`] : []),
    ...(isGain ? [] : ["That is no clear gain, so try other seeds before you change a price."]),
  ].join(" ");
}

function effectOn(before: CardStanding, after: CardStanding): string {
  const score = ({ best }: CardStanding): string => (best ? brief(best.score) : "none");
  const share = (standing: CardStanding): string => formatPercent(Math.round(100 * standing.share.value) / 100);
  return `Score ${score(before)} → ${score(after)}, share ${share(before)} → ${share(after)}.`;
}

export function patchNotes(after: MetagameDetails, { before, changes }: Rebalance): Block[] {
  const section = (text: string, way: number): Block[] => {
    const items = changes
      .filter(({ from, to }) => Math.sign(to - from) === way)
      .sort((a, b) => way * (b.to / b.from - a.to / a.from))
      .map(({ card, from, to }) => {
        const place = after.cards.findIndex((each) => each.card === card);
        const effect = effectOn(before.cards[place], after.cards[place]);
        return `${card}: ${formatNumber(from)} → ${formatNumber(to)} points (${signedPercent(to / from - 1)}). ${effect}`;
      });
    return items.length > 0
      ? [
          { type: "heading", text },
          { type: "list", items },
        ]
      : [];
  };
  return [
    ...section("Patch notes: dearer", 1),
    ...section("Patch notes: cheaper", -1),
    {
      type: "text",
      text: `These prices suit exactly ${after.budget} points. They may work by putting one list a point over that, so check them at any other budget.`,
    },
    { type: "heading", text: "The cards at the new prices" },
  ];
}
