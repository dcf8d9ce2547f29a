import type { ReplayDetails } from "../engine/replay.ts";
import { isReplay, type Plain, type Result } from "../engine/result.ts";
import { changedPlay } from "../report/changed-play.ts";
import type { Page, Presentation } from "../report/page.ts";
import { presentAny } from "../report/present-any.ts";
import { presentReplay } from "../report/present-replay.ts";
import { smallPrint } from "../report/small-print.ts";
import type { DiffAddon } from "./diff/addon.ts";
import { type DiffResult, isDiff } from "./diff/diff-result.ts";
import type { KindEntry } from "./manifest.ts";
import type { EachRulingDetails } from "./what-if/each-ruling.ts";
import type { SolveDetails } from "./what-if/solve-for.ts";

/** Whether a Result answers the question asked by `key`. Without it in the scenario, such details are a model's own. */
const asks = <Details>(result: Result<object>, key: keyof Details & string): result is Result<Plain<Details>> =>
  key in result.details && Boolean(result.scenario[key]);

type Addons = () => Promise<DiffAddon[]>;

async function presentation(result: Result, entry: KindEntry | undefined, addons: Addons): Promise<Presentation> {
  if (asks<SolveDetails>(result, "solve")) return (await import("./what-if/report/solve.ts")).presentSolve(result);
  if (asks<EachRulingDetails>(result, "eachRuling"))
    return (await import("./what-if/report/each-ruling.ts")).presentEachRuling(result);
  const { scenario } = result;
  if (isReplay(result))
    return ((await entry?.replayPresenter?.(scenario)) ?? presentReplay)(result as Result<Plain<ReplayDetails>>);
  if (isDiff(result))
    return (await import("./diff/report/present-diff.ts")).presentDiff(result as DiffResult, await addons());
  return ((await entry?.presenter?.(scenario)) ?? presentAny)(result);
}

/** A Result as a page: the answer, a chart, the table, and the small print. */
export async function present(result: Result, entry: KindEntry | undefined, addons: Addons): Promise<Page> {
  const { headline, blocks, ...layout } = await presentation(result, entry, addons);
  const whole = [headline, ...changedPlay(result, isDiff(result))].join(" ");
  return { title: result.title, headline: whole, blocks: [...blocks, ...smallPrint(result)], ...layout };
}
