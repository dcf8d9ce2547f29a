import { Document, isMap, Scalar, visit } from "yaml";
import type { Formula } from "../../analyses/costs/formula/formula.ts";
import { oneLine } from "../plain-text.ts";

/** A formula as the text of its file: `rule` as a comment at its head, and each table on one line. */
export function formulaFile(formula: Formula, rule: readonly string[]): string {
  const document = new Document(formula, { aliasDuplicateObjects: false });
  document.commentBefore = rule.map((line) => ` ${oneLine(line)}`).join("\n");
  visit(document, {
    Pair(_, { value }, above) {
      const isTable = isMap(value) && above.length > 2;
      if (!isTable) return;
      value.flow = true;
      for (const level of value.items) level.key = new Scalar(Number(String(level.key)));
      value.items.sort((a, b) => Number(String(a.key)) - Number(String(b.key)));
    },
  });
  return document.toString({ lineWidth: 0 });
}
