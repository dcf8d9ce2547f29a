// An encounter holds its own monsters, so a corrected bestiary reaches them only when asked.

import type { JSX } from "preact";
import type { Monster } from "../../../games/rpg/monster.ts";
import { listed } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { edit } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import type { Encounter } from "./encounter-work.ts";
import { numbersOf } from "./use-budget.ts";

export function UnlikeBestiary({
  encounter,
  filed = [],
}: {
  encounter: Doc<Encounter>;
  filed?: readonly Monster[];
}): JSX.Element | undefined {
  const { monsters } = encounter.content;
  const others = monsters.map((monster) =>
    filed.find((each) => each.name === monster.name && numbersOf(each) !== numbersOf(monster)),
  );
  const names = listed([...new Set(others.flatMap((other) => other?.name ?? []))]);
  if (!names) return undefined;
  const take = (): void => {
    const taken = monsters.map((monster, i) => {
      const { id, count, arrives, leader } = monster;
      return { ...(others[i] ?? monster), id, count, arrives, leader };
    });
    announce(`Took the bestiary's ${names}`, () => edit(encounter, { monsters: taken }));
  };
  return (
    <p class="caution">
      The bestiary has other numbers for {names} than this fight.{" "}
      <button type="button" class="small" onClick={take}>
        Use the bestiary's
      </button>
    </p>
  );
}
