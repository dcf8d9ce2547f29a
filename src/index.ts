// The library's public face. docs/reference/library.md describes it.

export * as z from "zod";
export { Rng } from "./dice/rng.ts";
export { InputError } from "./engine/errors.ts";
export { defineModel, type Model, type Narration, type Player, type Solution } from "./engine/model.ts";
export type { Distribution, Estimate, Expectation, Metric, Problem, Result, Row, Ruling } from "./engine/result.ts";
export { metricNumbers, type Tally } from "./engine/tally.ts";
export { type Format, render, save } from "./node/output.ts";
export { type RunOptions, replay, run, runAll } from "./node/run.ts";
export { charts } from "./report/specs.ts";
