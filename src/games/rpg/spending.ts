// Spending XP. A plan lists a hero's purchases in order, and the last goes on for good: "4 hp, proficiency, hp".

import * as z from "zod";
import { lenient } from "../../engine/fields.ts";
import { unknownWord } from "../../engine/suggest.ts";
import type { Fighter } from "./combat/party.ts";
import { RPG_LIMITS } from "./limits.ts";
import type { RpgRulings } from "./rulings.ts";

export interface Purchase {
  what: "hp" | "proficiency";
  /** Points of HP, or ranks. */
  count: number;
}

const PURCHASE = /^(?:([1-9]\d{0,2}) ?)?(hp|proficiency)$/;
const LONGEST_PLAN = 600;

const stepsOf = (plan: string): string[] => plan.split(",").map((step) => step.trim().replace(/^then /, ""));

/** Of a plan that `planField` has passed. There are none in `none`. */
export function purchasesOf(plan: string): Purchase[] {
  return stepsOf(plan).flatMap((step) => {
    const [, count = 1, what] = step.match(PURCHASE) ?? [];
    return what ? { what: what as Purchase["what"], count: Number(count) } : [];
  });
}

export const planOf = (purchases: readonly Purchase[]): string =>
  purchases
    .map(({ what, count }, i) => (count > 1 || (what === "hp" && i < purchases.length - 1) ? `${count} ${what}` : what))
    .join(", ");

/** A plan, or one of the `words` that may stand in its place. */
export function planField(words: readonly string[]): z.ZodType<string> {
  const plan = z
    .string()
    .max(LONGEST_PLAN)
    .superRefine((given, context) => {
      const odd = words.includes(given) ? undefined : stepsOf(given).find((step) => !PURCHASE.test(step));
      const last = purchasesOf(given).at(-1);
      const fault = (message: string): void => context.addIssue({ code: "custom", message });
      if (odd !== undefined) {
        const known = [...(given.includes(",") ? [] : words), "hp", "proficiency"];
        fault(`${unknownWord(odd, "a way to spend XP", known)} Purchases go in order: "4 hp, proficiency, hp".`);
      } else if (last && last.count > 1)
        fault(`say what follows "${planOf([last])}": end the plan with hp or proficiency.`);
    });
  return lenient((input) => (typeof input === "string" ? input.trim().toLowerCase() : input), plan, []);
}

export function proficiencyPrice(rank: number, ruling: RpgRulings["proficiencyPrice"]): number {
  return (ruling === "current" ? rank : rank + 1) + 3;
}

export function proficiencyOf({ hero, ranks }: Fighter): number {
  return hero.proficiency + ranks;
}

/** Follows a plan for one hero. 1 XP buys 1 HP, and a hero who wants proficiency saves up for it. */
export class Spender {
  readonly buysHp: boolean;
  /** The HP to have bought before each rank. The last holds for all further ranks, and is Infinity if there are none. */
  private readonly hpBefore: number[] = [];
  private readonly ruling: RpgRulings["proficiencyPrice"];
  private hpBought = 0;

  constructor(plan: string, ruling: RpgRulings["proficiencyPrice"]) {
    const purchases = purchasesOf(plan);
    let hp = 0;
    for (const { what, count } of purchases) {
      if (what === "hp") hp += count;
      else this.hpBefore.push(...new Array<number>(count).fill(hp));
    }
    if (purchases.at(-1)?.what === "hp") this.hpBefore.push(Infinity);
    this.buysHp = hp > 0;
    this.ruling = ruling;
  }

  renew(): void {
    this.hpBought = 0;
  }

  spend(fighter: Fighter): void {
    const last = this.hpBefore.length - 1;
    while (last >= 0) {
      const isAtTop = proficiencyOf(fighter) >= RPG_LIMITS.proficiency;
      const due = this.hpBefore[isAtTop ? last : Math.min(last, fighter.ranks)];
      const hp = Math.min(fighter.xp, due - this.hpBought) | 0;
      this.hpBought += hp;
      fighter.fullHp += hp;
      fighter.hp += hp;
      fighter.xp -= hp;
      const price = proficiencyPrice(proficiencyOf(fighter), this.ruling);
      if (isAtTop || price > fighter.xp) return;
      fighter.xp -= price;
      fighter.ranks++;
    }
  }
}
