import { basename, extname } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Plain, Result } from "../../engine/result.ts";
import type { FitDetails } from "../../pricing/fit-details.ts";
import { compileLess } from "../compile-less.ts";
import { emit } from "../emit.ts";
import { collect, type SharedFlags, withExamples, withGameFlags, withPlayFlags, withSharedFlags } from "../flags.ts";
import { checkNewFiles } from "../new-files.ts";
import { runShorthand } from "../shorthand.ts";

interface FitFlags extends SharedFlags, Keyed {
  save?: string;
  keep?: string;
  force?: boolean;
  limit?: string[];
  legal?: string[];
}

/** The flags that are keys of the scenario, under the same names. */
const KEYS = [
  "game",
  "games",
  "shape",
  "expression",
  "from",
  "baseline",
  "pin",
  "free",
  "points",
  "roster",
  "abilities",
  "mission",
  "terrain",
  "tactics",
  "playtests",
  "playtestWeight",
  "exploits",
  "search",
  "quick",
  "pairs",
];

/** The flags that only a fit to simulated battles has a use for. */
const SIMULATING = [
  "keep",
  "limit",
  "abilities",
  "mission",
  "terrain",
  "tactics",
  "playtests",
  "playtestWeight",
  "exploits",
  "search",
  "legal",
  "pairs",
];

function spansOf(given: readonly string[] | undefined, flag: string): Keyed | undefined {
  const entries = given?.map((limit) => {
    const [, key, value] = limit.match(/^\s*(\w[\w ]*?)\s*=(.+)$/) ?? [];
    if (!key) throw new InputError(`"${limit}" is not a limit such as health=1-6.`, { path: [flag] });
    return [key, value];
  });
  return entries && Object.fromEntries(entries);
}

/** Every key but a list rule's is one of a card. */
function legalOf(given: readonly string[] | undefined): Keyed | undefined {
  const { miniatures, copies, ...cards } = spansOf(given, "--legal") ?? {};
  return given && JSON.parse(JSON.stringify({ cards, miniatures, copies }));
}

/** With a smaller share of games won or lost than this, a formula is little but the guesses that it started from. */
const LEAST_DECIDED = 0.05;

/** The formula's file, with the command that remakes it. */
async function savedText({ details, command = "" }: Result, path: string): Promise<string> {
  if (!("formula" in details))
    throw new InputError("This run fitted several formulas, and only one can be saved.", { path: ["--save"] });
  const { formula, rule, decided } = details as Plain<FitDetails>;
  if (decided !== undefined && decided < LEAST_DECIDED)
    throw new InputError(
      `Nothing was saved: ${decided > 0 ? "nearly " : ""}every game was a draw, and draws say nothing of what a card is worth. Can the cards reach and hurt each other?`,
      { path: ["--save"] },
    );
  const { savedFormula } = await import("../../pricing/report/formula-file.ts");
  return savedFormula(formula, rule, command, path);
}

/** The text of the kept battles, which leave the Result. */
async function takeKept({ details, scenario }: Result): Promise<string> {
  const { kept } = details as Partial<FitDetails>;
  if (!kept)
    throw new InputError("This run made several fits, and the battles of only one can be kept.", { path: ["--keep"] });
  delete details.kept;
  delete scenario.keep;
  return (await import("../../pricing/records/keep.ts")).recordsFile(kept);
}

export function define(command: Command): void {
  command
    .option(
      "--shape <shape>",
      "sum, product, list or, for the skirmish game, best or roles (default: that of --from, or sum; list for cards with no stats)",
    )
    .option("--expression <text>", "a shape of your own; every name that is not a stat is fitted")
    .option("--save <file>", "write the formula; its version is the file's name")
    .option("--force", "let --save or --keep overwrite a file")
    .addOption(
      new Option("--games <file>", "fit to these games alone: a table of battle reports, or a --keep file").conflicts(
        SIMULATING,
      ),
    )
    .option("--keep <file>", "write the battles that the fit learnt from, as JSON, for a later --games")
    .option("--from <version>", "start from this version or formula file")
    .option("--pin [names...]", "keep all of --from as it is, or just some: health Charge=3")
    .option("--free <names...>", "fit these although all is pinned")
    .option("--baseline <version>", "compare with this (default: --from, or v1)")
    .option("--roster <file>", "fit to your own cards, in place of the standard card space")
    .option("--limit <stat=span>", "change the card space, as in health=1-6; repeatable", collect)
    .option("--legal <stat=span>", "what the version allows: move=2-10, miniatures=3-12, copies=4; repeatable", collect)
    .option("--abilities <file>", "your own abilities");
  withPlayFlags(command)
    .option("--playtests <file>", "blend in battle reports from real tables: CSV or XLSX")
    .option("--playtest-weight <n>", "how many simulated battles each report counts as (default: 100)")
    .option("--exploits <rounds>", "play this many rounds against the min-maxer (default: by the shape)")
    .option("--search <battles>", "how many battles the min-maxer may play in a round (default: 3,000)")
    .option("--points <n>", "the mean cost of a card (default: as under the baseline)")
    .option("--pairs <n>", "how many pairs of warbands to learn from")
    .option("--quick", "a rough fit, in a few seconds");
  withExamples(withSharedFlags(withGameFlags(command)), [
    "oddsmith fit --shape sum --save formulas/mine.yaml",
    "oddsmith fit --model examples/lanes.ts --shape product --keep battles.json",
    "oddsmith fit --games battles.json --shape sum",
    "oddsmith fit --from v4 --abilities scenarios/costs/my-abilities.yaml --pin",
    "oddsmith fit --shape best --roster scenarios/skirmish/roster.yaml --out fit.html",
    "oddsmith fit --expression 'a * (health / (defense - 1))^b * best((7 - skill) * attacks * damage * (range + c))^d'",
  ]).action(async (flags: FitFlags) => {
    const { save, keep } = flags;
    checkNewFiles({ save, keep }, flags);
    compileLess();
    const result = await runShorthand(command, {
      kind: "fit",
      ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])),
      keep: keep === undefined ? undefined : true,
      limits: spansOf(flags.limit, "--limit"),
      legal: legalOf(flags.legal),
      version: save && basename(save, extname(save)),
    });
    // The file may have appeared during the run.
    checkNewFiles({ save, keep }, flags);
    const files = new Map(save ? [[save, await savedText(result, save)]] : []);
    if (keep) files.set(keep, await takeKept(result));
    await emit(result, flags, files);
  });
}
