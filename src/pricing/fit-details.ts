// The `details` of a fit to simulated battles.

import type { Estimate } from "../engine/result.ts";
import type { AbilityUse } from "./ability-uses.ts";
import type { FittedFormula } from "./fitting/fitted.ts";
import type { Imbalance, YardstickSize } from "./imbalance.ts";
import type { SettingFigures } from "./mix.ts";
import type { Records } from "./records/records.ts";

export interface PricedCardRow {
  card: string;
  /** Under the fitted formula. */
  cost: number;
  fair: Estimate;
  /** In the list that the fit is compared with. */
  before?: number;
  /** The log of the fair price over that one is 0 to within this 95% margin, if the price is right. By default, the interval's. */
  margin?: number;
}

export interface FitDetails extends FittedFormula {
  rule: string[];
  space: string;
  /** Whether the formulas were measured on cards that the fit never saw; a roster has none to spare. */
  isUnseen: boolean;
  yardstick: YardstickSize;
  /** Every army has as many units, so prices may all be shifted alike. */
  isOneSize?: true;
  /** The baseline was measured on fewer cards, having no price for some. */
  isBaselinePartial?: true;
  /** Under a mix of missions or terrains. */
  bySetting?: SettingFigures[];
  /** A sample of the measured cards. The fair prices have the same mean as their costs. */
  cards: PricedCardRow[];
  /** The yardstick with a free price for each of those cards: about the best that any formula could do. */
  floor?: Imbalance["metrics"];
  /** The share of the battles learnt from that were not drawn. */
  decided?: number;
  /** The measured luck of each battle was taken off its score. */
  isLessLuck?: true;
  /** Why the pinned prices may not hold here, such as an ability that has changed. */
  warnings?: string[];
  /** How many times the min-maxer's finds were fed back. */
  exploits: number;
  playtests?: { games: number; weight: number };
  /** Stats whose better levels came out no dearer, if there are any. */
  flat?: string[];
  /** For each ability whose price was found, if the game counts uses. */
  abilityUses?: AbilityUse[];
  /** With `keep`: the battles that it learnt from, as a later fit's `games`. */
  kept?: Records;
}
