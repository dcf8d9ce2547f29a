import { dirname, relative, sep } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import type { Plain, Result } from "../../engine/result.ts";
import type { AuditDetails } from "../../pricing/audit/audit.ts";
import { compileLess } from "../compile-less.ts";
import { emit } from "../emit.ts";
import { collect, type SharedFlags, withExamples, withGameFlags, withPlayFlags, withSharedFlags } from "../flags.ts";
import { checkNewFiles } from "../new-files.ts";
import { runShorthand } from "../shorthand.ts";

interface AuditFlags extends SharedFlags {
  formula?: string;
  against?: string;
  roster?: string;
  abilities?: string;
  playtests?: string;
  mission?: string;
  terrain?: string;
  tactics?: string;
  retest?: string[];
  search?: string;
  designs?: string;
  quick?: boolean;
  save?: string;
  force?: boolean;
}

function scenarioOf(warbands: readonly string[], flags: AuditFlags): Record<string, unknown> {
  const { formula, abilities, mission, terrain, tactics, against, roster, playtests, retest, search, quick } = flags;
  const shared = { game: flags.game, formula, abilities, mission, terrain, tactics };
  const auditOnly = { against, roster, playtests, retest, search, designs: flags.designs };
  if (warbands.length === 0) return { kind: "audit", ...shared, ...auditOnly, quick };
  if (warbands.length !== 2) {
    throw new InputError(
      "Give two warband files to even their game, or none to audit a formula (--formula, --roster).",
    );
  }
  const [stray] = Object.entries({ ...auditOnly, save: flags.save }).find(([, value]) => value !== undefined) ?? [];
  if (stray) throw new InputError("is for the audit of a formula, not for two warbands.", { path: [`--${stray}`] });
  return { kind: "handicap", a: warbands[0], b: warbands[1], ...shared };
}

/** The audited version, as a warband file at `path` must name it. */
async function formulaFor(path: string, { formula }: AuditFlags): Promise<{ formula?: string }> {
  const { OWN_POINTS } = await import("../../pricing/formula/formula.ts");
  if (formula === undefined || formula === OWN_POINTS) return {};
  return {
    formula: /\.(ya?ml|json)$/i.test(formula) ? relative(dirname(path), formula).replaceAll(sep, "/") : formula,
  };
}

async function exploitText({ details }: Result, path: string, flags: AuditFlags): Promise<string> {
  const audited = (details as Partial<Plain<AuditDetails>>).versions?.at(-1);
  const [best] = audited?.exploits.found ?? [];
  if (!audited || !best)
    throw new InputError("This run has no one best exploit to save. Run it without --save to see why.", {
      path: ["--save"],
    });
  const { exploitWarband, warbandFile } = await import("../../pricing/report/warband-file.ts");
  const warband = { ...(await formulaFor(path, flags)), ...exploitWarband(audited.name, best.cards) };
  return /\.json$/i.test(path) ? `${JSON.stringify(warband, null, 2)}\n` : warbandFile(warband);
}

export function define(command: Command): void {
  command
    .argument("[warbands...]", "two warband files: say how many points would even their game")
    .option("--formula <version>", "a version or a formula file (default: the roster's own points, or v2)")
    .option("--against <version>", "an earlier version to compare it with")
    .option("--roster <file>", "your own cards, in place of the standard card space")
    .option("--abilities <file>", "abilities of your own")
    .option("--playtests <file>", "battle reports to compare with the prediction: CSV or XLSX");
  withPlayFlags(command)
    .option("--retest <name>", "find fair prices under this mission, tactic or terrain too; repeatable", collect)
    .option("--search <battles>", "how many battles the min-maxer may play (default: 28,000)")
    .option("--designs <n>", "the most different cards in its warband (default: 3; any, if copies are limited)")
    .option("--save <file>", "write the best exploit as a warband file")
    .option("--force", "let --save overwrite a file")
    .option("--quick", "play about a tenth as much, for a rough answer");
  withExamples(withSharedFlags(withGameFlags(command)), [
    "oddsmith audit --formula v4 --mission annihilation,objectives --save exploit.yaml",
    "oddsmith audit --formula v4 --against v3 --roster scenarios/skirmish/roster.yaml --out changes.html",
    "oddsmith audit --roster scenarios/skirmish/roster.yaml --playtests scenarios/audit/simulated-playtests.csv",
    "oddsmith audit scenarios/skirmish/raiders.yaml scenarios/skirmish/town-watch.yaml",
  ]).action(async (warbands: string[], flags: AuditFlags) => {
    const { save } = flags;
    checkNewFiles({ save }, flags);
    compileLess();
    const result = await runShorthand(command, scenarioOf(warbands, flags));
    checkNewFiles({ save }, flags);
    await emit(result, flags, new Map(save ? [[save, await exploitText(result, save, flags)]] : []));
  });
}
