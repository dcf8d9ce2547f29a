// The skirmish game as pricing and `battle` know it.

import { Rng } from "../../dice/rng.ts";
import { defineGame } from "../../pricing/game/define-game.ts";
import type { Play } from "../../pricing/game/game.ts";
import { abilityNotes } from "./abilities/notes.ts";
import { isPartOf } from "./abilities/part-of.ts";
import type { Battlefield } from "./battlefield.ts";
import { CARD_FIELDS, type Card } from "./card.ts";
import { rollNotes, shortWeaponNotes } from "./card-notes.ts";
import { countBothUses } from "./count-uses.ts";
import { describeFirst, firstSchema, rollForFirst, STARTERS } from "./first.ts";
import { faultInMarkers, markerNotes, settingPlayed } from "./idle-markers.ts";
import { LuckMeter } from "./luck.ts";
import { best } from "./pricing/best.ts";
import { KNOWN_EXPLOITS } from "./pricing/known-exploits.ts";
import { product } from "./pricing/product.ts";
import { roles } from "./pricing/roles.ts";
import { space, statLine } from "./pricing/space.ts";
import { STATS, statBlock } from "./pricing/stats.ts";
import { steps } from "./pricing/steps.ts";
import { sum } from "./pricing/sum.ts";
import { recordBattle } from "./record/recorder.ts";
import { battlefieldOf } from "./set-up.ts";
import { type BattleSetting, describeSetting, faultInSetting, isSymmetric, settingShape } from "./setting.ts";
import { playBattle } from "./turns.ts";

/** Each trial brings its own. */
const NO_DICE_YET = new Rng(0);

function playerOf(field: Battlefield, { first = "roll" }: { first?: keyof typeof STARTERS }): Play {
  const starters = STARTERS[first];
  return (rng, out) => {
    const starter = field.sides[rollForFirst(starters, rng)];
    field.rng = rng;
    playBattle(field, starter);
    const lead = field.mission.lead(field.sides[0]);
    out.turns = field.turn;
    out.starter = lead === 0 ? 0.5 : lead * starter.facing > 0 ? 1 : 0;
    return lead === 0 ? 0.5 : lead > 0 ? 1 : 0;
  };
}

export const game = defineGame({
  name: "skirmish",
  stats: STATS,
  army: { units: [3, 8] },
  prepare: (a, b, setting) => playerOf(battlefieldOf(a, b, setting, NO_DICE_YET), setting),
  narrate(a, b, setting, rng) {
    const field = battlefieldOf(a, b, setting, rng);
    return recordBattle(field, field.sides[rollForFirst(STARTERS[setting.first ?? "roll"], rng)]);
  },
  fields: CARD_FIELDS,
  setting: settingShape,
  battleSetting: { first: firstSchema },
  inputs: { abilities: "cardAbilities" },
  rulings: (setting) => [...(setting.first ? [describeFirst(setting.first)] : []), ...describeSetting(setting)],
  notes: (cards, setting) => [
    ...abilityNotes(cards, setting.abilities),
    ...shortWeaponNotes(cards),
    ...rollNotes(cards),
    ...markerNotes(setting),
  ],
  metrics: {
    turns: { label: "Turns", type: "mean", unit: "turns" },
    starter: { label: "Score of the side that starts", type: "mean", unit: "%" },
  },
  distributions: { turns: "turns" },
  faultIn: (setting) => faultInSetting(setting) ?? faultInMarkers(setting),
  played: settingPlayed,
  isSymmetric,
  parts: { key: "weapons", most: 4 },
  abilities: {
    follows: "actions",
    readShipped: async (reading) => (await import("./read/abilities.ts")).readShippedAbilities(reading),
    isPartOf,
    countUses: (...battle) => countBothUses(...battle)[0],
    countBothUses,
  },
  shapes: { sum, product, best, roles },
  // v2 is the game's own shape, fitted.
  formulas: {
    usual: "v2",
    baseline: "v1",
    hint: "Priced under v2, the default, which players can exploit. v4 is much fairer: add --formula v4.",
  },
  space,
  statLine,
  statBlock,
  steps,
  retests: {
    keys: {
      annihilation: "mission",
      objectives: "mission",
      standard: "tactics",
      naive: "tactics",
      lookahead: "tactics",
      open: "terrain",
      ruins: "terrain",
      village: "terrain",
    },
    // The tactic that looks ahead is too slow to be among them.
    usual: ["annihilation", "objectives", "standard", "naive"],
    // At 4 ms a battle, these take 100 seconds on two cores.
    mostBattles: { lookahead: 50_000 },
  },
  readSheet: async (path, reading) => (await import("./read/card-sheet.ts")).loadCardSheet(path, reading),
});

game.knownExploits = KNOWN_EXPLOITS;

game.prepareWithLuck = (a: Card[], b: Card[], setting: BattleSetting) => {
  const field = battlefieldOf(a, b, setting, NO_DICE_YET);
  const meter = new LuckMeter(field);
  field.meter = meter;
  return { play: playerOf(field, {}), meter };
};
