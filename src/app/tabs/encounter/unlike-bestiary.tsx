// An encounter or a room holds its own monsters, so a corrected bestiary reaches them only when asked.

import type { JSX } from "preact";
import type { Monster } from "../../../games/rpg/monster.ts";
import { listed } from "../../../report/figures.ts";
import { announce } from "../../work/store.ts";
import type { Known } from "./identity.ts";
import type { ReadBestiary } from "./use-bestiary.ts";
import { numbersOf } from "./use-budget.ts";

interface Props {
  holder: "fight" | "room";
  monsters: readonly Known<Monster>[];
  bestiary: ReadBestiary | undefined;
  onChange(monsters: Known<Monster>[]): void;
}

export function UnlikeBestiary({ holder, monsters, bestiary, onChange }: Props): JSX.Element | undefined {
  const others = monsters.map((monster) =>
    bestiary?.monsters?.find((each) => each.name === monster.name && numbersOf(each) !== numbersOf(monster)),
  );
  const names = listed([...new Set(others.flatMap((other) => other?.name ?? []))]);
  if (!names) return undefined;
  const take = (): void => {
    const taken = monsters.map((monster, i) => {
      const { id, count, arrives, leader } = monster;
      return { ...(others[i] ?? monster), id, count, arrives, leader };
    });
    announce(`Took the bestiary's ${names}`, () => onChange(taken));
  };
  return (
    <p class="caution">
      The bestiary {bestiary?.document.name} has other numbers for {names} than this {holder}.{" "}
      <button type="button" class="small" onClick={take}>
        Use the bestiary's
      </button>
    </p>
  );
}
