// A cell is read by its value, as a format may round that. But some formats hold a part of what was typed.

import { tagsIn } from "./workbook-xml.ts";

/** Gives the text of a cell from that of its value. */
export type Format = (text: string) => string;

const BUILT_IN: Record<string, string> = { 17: "mmm-yy" };
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** What `4-24` becomes where the day comes first. */
const asMonthAndYear: Format = (text) =>
  text.replace(/^\d\d(\d\d)-(\d\d)-01$/, (_, year, month) => `${MONTHS[month - 1]}-${year}`);

/** Stands for the number in a format. */
const VALUE = "\ue000";
const SIGN_OR_DICE = new RegExp(`^(\\+|\\d*d(\\d+[+-])?)?${VALUE}(d\\d+([+-]\\d+)?)?`, "i");

/** `+0;-0` shows the sign of a bonus, and `"D"0` and `0"d6"` show dice. Text in a format is quoted, or follows a backslash. */
function formatOf(code: string): Format | undefined {
  const [positive] = code
    .replace(/&quot;|&#34;/g, '"')
    .replace(/"([^"]*)"|\\(.)|\[[^[\]]*\]|_.|([0#?]+|general)/gi, (_, text, letter, digits) =>
      digits ? VALUE : (text ?? letter ?? ""),
    )
    .replace(/\s/g, "")
    .split(";");
  if (/^m+[-/.]?y+$/i.test(positive)) return asMonthAndYear;
  const [shown = VALUE] = positive.match(SIGN_OR_DICE) ?? [];
  return shown === VALUE ? undefined : (text) => (/^\d/.test(text) ? shown.replace(VALUE, text) : text);
}

/** By the number of each cell style, its format, if that is one of those. */
export function formatsIn(styles: string): (Format | undefined)[] {
  const [before, after = ""] = styles.split("<cellXfs");
  const codes = new Map(tagsIn(before, "numFmt").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return tagsIn(after, "xf").map(({ numFmtId = "" }) => formatOf(codes.get(numFmtId) ?? BUILT_IN[numFmtId] ?? ""));
}
