import type { Tactic } from "../battlefield.ts";
import { lookahead } from "./lookahead.ts";
import { naive } from "./naive.ts";
import { standard } from "./standard.ts";

export const TACTICS = { standard, naive, lookahead } satisfies Record<string, Tactic>;

export type TacticName = keyof typeof TACTICS;
