// What becomes of a party, a bestiary or a file of monsters' abilities that is handed over.

import { headcount } from "../../../games/rpg/monster.ts";
import { counted, listed } from "../../../report/figures.ts";
import { stemOf } from "../../library/document.ts";
import { edit, keep, openOf } from "../../work/documents.ts";
import type { Taker } from "../../work/intake.ts";
import { show } from "../../work/store.ts";
import { ENCOUNTER, PARTY } from "./encounter-work.ts";

export const takeParty: Taker<"party"> = ({ file, contents }) => {
  const party = keep(PARTY, stemOf(file), contents);
  show([party.id]);
  const own = contents.abilities?.map(({ name }) => name) ?? [];
  return [
    `opened as the party "${party.name}", of ${counted(headcount(contents.heroes), "hero", "heroes")}.`,
    ...(own.length > 0 ? [`It keeps its own ${listed(own)}.`] : []),
  ];
};

export const takeBestiary: Taker<"bestiary"> = ({ contents: count, id }) => {
  edit(openOf(ENCOUNTER), { bestiary: id });
  return [`opened as a bestiary${count === undefined ? "" : ` of ${counted(count, "monster")}`}.`];
};

export const takeMonsterAbilities: Taker<"monsterAbilities"> = ({ id }) => {
  const encounter = openOf(ENCOUNTER);
  edit(encounter, { abilities: [...new Set([...encounter.content.abilities, id])] });
  return [`its abilities are in play in "${encounter.name}".`];
};
