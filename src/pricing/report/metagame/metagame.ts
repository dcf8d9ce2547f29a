import { grouped } from "../../../engine/limits.ts";
import type { ResultOf } from "../../../engine/result.ts";
import { counted, formatPercent, someOf } from "../../../report/figures.ts";
import type { Block, Presentation } from "../../../report/page.ts";
import { miniatureCount } from "../../game/card.ts";
import { isCloseCall, isViable, type MetagameDetails, VIABLE } from "../../metagame/details.ts";
import { brief, caveats, MANY_DRAWS, versionInWords, withInterval } from "../audit/wording.ts";
import { presentSweep } from "../sweep.ts";
import { cardsCharts } from "./cards-chart.ts";
import { patchNotes, rebalanceSentence } from "./patch-notes.ts";
import { cardsTable, listsTable } from "./tables.ts";
import { describeList, mostPlayed, viableCount } from "./wording.ts";

/** An exploit that surely scores more than this means that the search stopped short. */
const UNSETTLED = 0.55;
/** Shares: of the points played, over which a card is in real use; and of the budget, under which a list has left it unspent. */
const [FILLER, UNSPENT] = [0.03, 0.7];

function answer(details: MetagameDetails): string {
  const { version, budget, cards, lists } = details;
  const top = mostPlayed(details);
  const weak = cards
    .filter((card) => card.best && !isViable(card))
    .sort((a, b) => (a.best?.score.value ?? 0) - (b.best?.score.value ?? 0));
  const [weakest] = weak;
  return [
    `Under ${versionInWords(version)} at ${budget} points, ${viableCount(details)} viable when both players optimise (simulated).`,
    `${top.card} takes the most of the points played, ${brief(top.share)}, and the commonest list is ${describeList(lists[0])}.`,
    ...(weakest?.best
      ? [`${weakest.card} does worst: the best warband built round it scores ${brief(weakest.best.score)}.`]
      : []),
  ].join(" ");
}

function doubts({ cards, exploit, table, warnings, lists, budget, miniatures }: MetagameDetails): string {
  const close = cards.filter(({ best }) => best && isCloseCall(best.score)).map(({ card }) => card);
  const unbuilt = cards.filter(({ best }) => !best).map(({ card }) => card);
  const fillers = cards
    .filter((each) => each.best && !isViable(each) && each.share.low > FILLER)
    .map(({ card }) => card);
  return caveats([
    ...warnings,
    lists.every(({ points }) => points < UNSPENT * budget)
      ? `no list that is played comes near ${budget} points, so it is the list rules or the limit of ${counted(miniatures[1], "miniature")} that bind, and prices count for little.`
      : undefined,
    fillers.length > 0
      ? `${someOf(fillers)} ${fillers.length > 1 ? "are" : "is"} played in support, though no good warband is built round ${fillers.length > 1 ? "them" : "it"}.`
      : undefined,
    exploit.score.low > UNSETTLED
      ? `the search had not settled: one list still scores ${brief(exploit.score)} against these, so take the figures as rough.`
      : undefined,
    table.draws > MANY_DRAWS
      ? `${formatPercent(table.draws, 0)} of games among the best lists are drawn, and draws make any card look viable.`
      : undefined,
    unbuilt.length > 0 ? `no legal warband can be built round ${someOf(unbuilt)}.` : undefined,
    close.length > 0 ? `${someOf(close)} ${close.length > 1 ? "are" : "is"} too near the line to be sure.` : undefined,
  ]);
}

function exploitBlocks({ exploit, settings, table, battles }: MetagameDetails): Block[] {
  const parts = exploit.parts?.map((part, s) => `${settings[s]}: ${withInterval(part)}`);
  const found =
    exploit.games > 0
      ? `The best answer found to these lists is ${describeList(exploit)} (${exploit.points} points). It scores ${withInterval(exploit.score)} in ${grouped(exploit.games)} fresh games${parts ? ` (${parts.join("; ")})` : ""}; against a perfect equilibrium, nothing scores over 50%.`
      : "No list was found that beats the one that is played.";
  return [
    { type: "heading", text: "How settled it is" },
    {
      type: "text",
      text: `${found} The equilibrium was solved from ${grouped(table.games)} games among ${counted(table.lists, "list")}, out of ${grouped(battles)} battles in all. Intervals cover the luck of the dice, not lists that the search missed.`,
    },
  ];
}

function sizeText({ miniatures: [least, most], lists }: MetagameDetails): string {
  if (least === most) return `Every warband has ${counted(most, "miniature")}.`;
  const isReached = lists.some(({ cards }) => miniatureCount(cards) === most);
  return `A warband has ${least} to ${most} miniatures.${isReached ? " Lists of the largest size are played, so another limit may change the answer." : ""}`;
}

export function presentMetagame(result: ResultOf<MetagameDetails>): Presentation {
  if ("sweep" in result.details) return presentSweep(result, ["score"], presentMetagame);
  const { details } = result;
  const { rebalance } = details;
  const isChanged = !!rebalance?.changes.length;
  return {
    headline: [!isChanged && answer(details), rebalance && rebalanceSentence(details, rebalance), doubts(details)]
      .filter(Boolean)
      .join(" "),
    blocks: [
      ...cardsCharts(details, isChanged ? rebalance.before : undefined),
      ...(isChanged ? patchNotes(details, rebalance) : []),
      cardsTable(details),
      {
        type: "text",
        text: `A card's score is that of the best warband found in which it has a fifth of the points, eight miniatures or all the copies allowed, against the lists that are played, on fresh dice. It is viable at ${formatPercent(VIABLE)} or more. Its share is of all the points spent on those lists.`,
      },
      { type: "heading", text: "The lists that are played" },
      listsTable(details),
      {
        type: "text",
        text: `A list's score is against all of these. The last column is against that list alone. ${sizeText(details)}`,
      },
      ...exploitBlocks(details),
    ],
  };
}
