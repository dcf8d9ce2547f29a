import { isKeyed } from "../../engine/paths.ts";
import type { Reader } from "../reader.ts";
import { readWarbandFormula } from "./formula.ts";

/** The formula asked for; or else the one that either of the scenario's two warbands names. */
export const readPairFormula: Reader = (value, reading) => {
  const cards = [reading.scenario.a, reading.scenario.b].find((side) => isKeyed(side) && side.formula != null);
  return readWarbandFormula(value, { ...reading, scenario: { cards } });
};
