import { counted, formatPercent } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import { type PlaytestCheck, TELLING_GAMES } from "../../audit/playtests.ts";
import { tableOf, withInterval } from "./wording.ts";

const MOST_LISTED = 25;

export function playtestVerdict({ games, verdict, misfits, stray, matchups }: PlaytestCheck): string {
  const reports = `The ${counted(games, "reported game")}`;
  if (verdict === "too few") {
    return `${reports} ${games === 1 ? "is" : "are"} too few to conclude anything; it takes about ${TELLING_GAMES} to know a score to within 10 percentage points.`;
  }
  const where = misfits && matchups.length > 1 ? `, plainly so in ${counted(misfits, "matchup")}` : "";
  const which = stray
    ? `: armies with more of ${stray.card} did ${stray.isBetter ? "better" : "worse"} than it expects`
    : "";
  return `${reports} ${verdict === "agrees" ? "agree" : "disagree"} with the simulator${where}${which}.`;
}

export function playtestBlocks(check: PlaytestCheck): Block[] {
  const { reported, simulated, byPoints, matchups } = check;
  const points = byPoints === undefined ? "" : `, and their points alone would suggest ${formatPercent(byPoints, 0)}`;
  const shown = matchups.toSorted((a, b) => b.games - a.games).slice(0, MOST_LISTED);
  const rest =
    matchups.length > shown.length ? ` The ${MOST_LISTED} most played of ${matchups.length} matchups are here.` : "";
  return [
    { type: "heading", text: "Playtests" },
    {
      type: "text",
      text: `${playtestVerdict(check)} The sides that the simulator favours scored ${withInterval(reported)} in the reports. Over both seats it predicts ${formatPercent(simulated, 0)}${points}.${rest}`,
    },
    tableOf(
      ["Warband A", "Warband B", "Version", "Games", "A's reported score", "Simulated", "By points"],
      shown.map((each) => [
        each.a,
        each.b,
        each.version ?? "",
        String(each.games),
        withInterval(each.reported),
        withInterval(each.simulated),
        each.byPoints === undefined ? "unpriced" : formatPercent(each.byPoints, 0),
      ]),
      3,
    ),
  ];
}
