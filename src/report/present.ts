import type { Result } from "../engine/result.ts";
import { auditPresenters } from "./costs/audit/presenters.ts";
import { costsPresenters } from "./costs/presenters.ts";
import { diffPresenters } from "./diff/presenters.ts";
import { lethalityPresenters } from "./lethality/presenters.ts";
import type { Page, Presenter, PresenterList } from "./page.ts";
import { plainPresenters } from "./plain/presenters.ts";
import { presentAny } from "./present-any.ts";
import { presentReplay } from "./present-replay.ts";
import { rpgPresenters } from "./rpg/presenters.ts";
import { skirmishPresenters } from "./skirmish/presenters.ts";
import { smallPrint } from "./small-print.ts";
import { thrumPresenters } from "./thrum/presenters.ts";

const presenters: PresenterList = {
  ...rpgPresenters,
  ...lethalityPresenters,
  ...skirmishPresenters,
  ...costsPresenters,
  ...auditPresenters,
  ...plainPresenters,
  ...thrumPresenters,
  ...diffPresenters,
};

async function presenterOf({ kind, details }: Result): Promise<Presenter> {
  if ("solve" in details) return (await import("./what-if/solve.ts")).presentSolve;
  if ("eachRuling" in details) return (await import("./what-if/each-ruling.ts")).presentEachRuling;
  const [key, fallback] = "replay" in details ? [`replay:${kind}`, presentReplay] : [kind, presentAny];
  return Object.hasOwn(presenters, key) ? presenters[key]() : fallback;
}

/** A Result as a page: the answer, a chart, the table, and the small print. */
export async function present(result: Result): Promise<Page> {
  const { headline, blocks } = (await presenterOf(result))(result);
  return { title: result.title, headline, blocks: [...blocks, ...smallPrint(result)] };
}
