import type { Block } from "../../report/page.ts";
import type { SettingFigures } from "../mix.ts";
import { tableOf, withInterval } from "./audit/wording.ts";

/** Each mission's and terrain's own figures, to stand beside those of the mix. */
export function bySettingBlocks(figures: readonly SettingFigures[] = []): Block[] {
  if (figures.length === 0) return [];
  const hasExploits = figures.some(({ exploit }) => exploit);
  return [
    tableOf(
      ["Played under", "Formula", "Imbalance", ...(hasExploits ? ["That exploit's score"] : [])],
      figures.map(({ setting, formula, imbalance, exploit }) => [
        setting,
        formula,
        withInterval(imbalance),
        ...(hasExploits ? [exploit ? withInterval(exploit) : ""] : []),
      ]),
      2,
    ),
    {
      type: "text",
      text: "Alone, each usually shows more imbalance than the mix, in which a warband can make up in one for what it lacks in another.",
    },
  ];
}
