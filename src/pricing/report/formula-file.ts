import { Document, isMap, Scalar, visit } from "yaml";
import { oneLine } from "../../report/plain-text.ts";
import type { Formula } from "../formula/formula.ts";
import { tidy } from "../formula/price.ts";
import type { Level } from "../game/stat.ts";

const DENOMINATORS = [3, 6, 7, 9, 11, 12];

/** "1/3" for a number that no decimal spells, as it was in the version that a fit started from. */
function asFraction(value: number): string | undefined {
  if (tidy(value) === value) return undefined;
  const below = DENOMINATORS.find((each) => Math.round(value * each) / each === value);
  return below === undefined ? undefined : `${Math.round(value * below)}/${below}`;
}

/** A table's key as the level that it spells, so that it is written without quotes. */
function levelOf(key: string): Level {
  return [Number(key), true, false].find((level) => String(level) === key && !Number.isNaN(level)) ?? key;
}

/** A formula without the keys that it has no use for. */
function asStored(formula: Formula): Partial<Formula> {
  const { coefficients, abilities, rounding, ...list } = formula;
  if (formula.shape === "list") return list;
  return { ...formula, abilities: Object.keys(abilities).length > 0 ? abilities : undefined };
}

/** A formula as the text of its file: `rule` as a comment at its head, and each table on one line. */
export function formulaFile(formula: Formula, rule: readonly string[]): string {
  const document = new Document(asStored(formula), { aliasDuplicateObjects: false });
  document.commentBefore = rule.map((line) => ` ${oneLine(line)}`).join("\n");
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "number") scalar.value = asFraction(scalar.value) ?? scalar.value;
    },
    Seq(_, list) {
      list.flow = true;
    },
    Pair(_, { value }, above) {
      const isTable = isMap(value) && above.length > 2;
      if (!isTable) return;
      value.flow = true;
      for (const level of value.items) level.key = new Scalar(levelOf(String(level.key)));
      if (value.items.every(({ key }) => typeof levelOf(String(key)) === "number"))
        value.items.sort((a, b) => Number(String(a.key)) - Number(String(b.key)));
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** The text to save at `path`, as JSON or YAML by its name, with the command that remakes the formula. */
export function savedFormula(formula: Formula, rule: readonly string[], command: string, path: string): string {
  const saved = { ...formula, fittedOn: { ...formula.fittedOn, command } };
  return /\.json$/i.test(path) ? `${JSON.stringify(asStored(saved), null, 2)}\n` : formulaFile(saved, rule);
}
