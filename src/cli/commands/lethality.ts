import type { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { DEFAULT_SETTINGS } from "../../engine/settings.ts";
import { SURVEY_PRECISION } from "../../games/rpg/lethality/params.ts";
import { VERDICTS } from "../../games/rpg/verdict.ts";
import { emit } from "../emit.ts";
import { type SharedFlags, withExamples, withSharedFlags } from "../flags.ts";
import { runShorthand } from "../shorthand.ts";

interface Flags extends SharedFlags {
  party?: string;
  hp?: string;
  damage?: string;
  armor?: string;
  count?: string;
  encounter?: string;
  suggest?: string;
  most?: string;
  ac?: string;
  surprise?: string;
  worth?: boolean;
  abilities?: string;
}

/** The file, the one monster that flags describe, or nothing for the tier grid. */
function monstersOf(file: string | undefined, { hp, damage, armor, count }: Flags): unknown {
  const stats = Object.entries({ hp, damage, armor, count }).filter(([, value]) => value !== undefined);
  if (stats.length === 0) return file;
  if (file !== undefined) {
    const [[key, value]] = stats;
    throw new InputError(
      `--${key} describes one monster, in place of a bestiary. To change all in the file, give --set monsters.${key}=${value}.`,
    );
  }
  if (hp === undefined) throw new InputError(`--${stats[0][0]} describes a monster, which needs --hp too.`);
  return Object.fromEntries(stats);
}

export function define(command: Command): void {
  command
    .argument("[file]", "a bestiary: CSV, TSV, XLSX, JSON, YAML, Markdown or pasted stat lines")
    .option("--party <file>", "the heroes (default: four new heroes in light armor)")
    .option("--hp <hp>", "in place of a file, one monster: its HP or tier")
    .option("--damage <modifier>", "its damage modifier or tier (default: 0)")
    .option("--armor <armor>", "its armor or tier (default: 0)")
    .option("--count <n>", "how many of it (default: 1)")
    .option("--encounter <group>", 'one fight with a mixed group from the file: "Ogre, 3 Goblin"')
    .option("--suggest <verdict>", `propose groups from the file that earn it: ${VERDICTS.join(", ")}`)
    .option("--most <n>", "the most monsters in a suggested group (default: 3 a hero, at least 8)")
    .option("--ac <direction>", "ascending or descending, where the file's armor classes do not show it")
    .option("--surprise <side>", "who has the advantage of surprise: heroes or monsters")
    .option("--worth", "what each ability and trait adds to the monster (default: an orc)")
    .option("--abilities <file>", "your own abilities and traits");
  withExamples(withSharedFlags(command, `${DEFAULT_SETTINGS.precision}; for many monsters, ${SURVEY_PRECISION}`), [
    "oddsmith lethality scenarios/lethality/bestiary.csv --party scenarios/rpg/party.yaml",
    'oddsmith lethality scenarios/lethality/bestiary.csv --encounter "Ogre, 3 Goblin"',
    "oddsmith lethality scenarios/lethality/bestiary.csv --suggest perilous",
    "oddsmith lethality --hp 5 --damage 2 --count 4",
    "oddsmith lethality --hp 15 --damage dangerous --solve monsters.hp --target death=10%",
    "oddsmith lethality --out tiers.html",
  ]).action(async (file: string | undefined, flags: Flags) => {
    const { party: heroes, encounter, suggest, most, ac, surprise, worth, abilities } = flags;
    const monsters = monstersOf(file, flags);
    const scenario = { kind: "lethality", heroes, monsters, encounter, suggest, most, ac, surprise, worth, abilities };
    await emit(await runShorthand(command, scenario), flags);
  });
}
