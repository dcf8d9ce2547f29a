import type { Presenter } from "../../report/page.ts";
import type { FitDetails } from "../fit-details.ts";
import type { Game } from "../game/game.ts";
import type { RefitDetails } from "../records/findings.ts";
import { presentFit } from "./fit.ts";
import { presentRefit } from "./refit.ts";
import { presentSweep } from "./sweep.ts";

/** A fit to simulated battles, or to recorded games. */
export const fitPresenter =
  (game: Game | undefined): Presenter<FitDetails | RefitDetails> =>
  (result) => {
    const { details } = result;
    if ("sweep" in details) return presentSweep(result, Object.keys(result.metrics).slice(0, 1), fitPresenter(game));
    return "records" in details ? presentRefit(result, details, game) : presentFit(result, details, game);
  };
