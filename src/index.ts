// The library's public face. docs/reference/library.md describes it.

import type { Card as SkirmishCard } from "./games/skirmish/card.ts";
import type { AuditDetails as AuditOfAnyGame } from "./pricing/audit/audit.ts";

/** For another game than the skirmish game, give the type of its cards. */
export type AuditDetails<Card = SkirmishCard> = AuditOfAnyGame<Card>;

export * as z from "zod";
export type { Change, DiffResult } from "./analyses/diff/diff-result.ts";
export type { SolveDetails } from "./analyses/what-if/solve-for.ts";
export { Rng } from "./dice/rng.ts";
export { InputError } from "./engine/errors.ts";
export { defineModel, type Model, type Narration, type Player, type Solution } from "./engine/model.ts";
export type { ReplayDetails } from "./engine/replay.ts";
export type { Distribution, Estimate, Expectation, Metric, Problem, Result, Row, Ruling } from "./engine/result.ts";
export { metricNumbers, type Tally } from "./engine/tally.ts";
export type { DiceDetails } from "./games/plain/dice.ts";
export type { FightDetails } from "./games/rpg/fight.ts";
export { charts } from "./node/charts.ts";
export { diff, diffBase } from "./node/compare.ts";
export { type Format, render, save } from "./node/output.ts";
export { type RunOptions, replay, run, runAll } from "./node/run.ts";
export type { CostDetails } from "./pricing/cost.ts";
export type { FitDetails } from "./pricing/fit-details.ts";
export type { Shape } from "./pricing/formula/shapes/shape.ts";
export { defineGame } from "./pricing/game/define-game.ts";
export type { Game, GameDefinition } from "./pricing/game/game.ts";
export type { MetagameDetails } from "./pricing/metagame/details.ts";
export type { RefitDetails } from "./pricing/records/findings.ts";
