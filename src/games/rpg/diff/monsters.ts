// The old and new verdict of each changed monster.

import type { Findings } from "../../../analyses/diff/addon.ts";
import type { Edit, Studied } from "../../../analyses/diff/diff-result.ts";
import {
  abilityEdits,
  causesTold,
  isAddedOrRemoved,
  isAmong,
  mergedEdits,
  ownEdit,
  type PathEdit,
  removals,
  type StatBlock,
  statEdits,
} from "../../../analyses/diff/edits.ts";
import { onBothSides, type Revision, revisionsOf, type Sides } from "../../../analyses/diff/revisions.ts";
import type { Pair } from "../../../analyses/diff/versions.ts";
import { keyedBy } from "../../../analyses/play-again.ts";
import { answerRows } from "../../../engine/answer.ts";
import { trialsForPrecision } from "../../../engine/blocks.ts";
import type { Host } from "../../../engine/host.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Row } from "../../../engine/result.ts";
import { abilitiesOf } from "../ability.ts";
import { fight } from "../fight.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { type FightParams, fightSchema } from "../fight-params.ts";
import { OVERRUN } from "../fight-tallies.ts";
import { creatureNames, type Monster } from "../monster.ts";
import { type Foes, foesIn } from "../verdict.ts";

/** The kinds that have monsters. A monster that several use is judged where it comes first. */
const MONSTER_KINDS = ["lethality", "fight", "day", "dungeon", "campaign", "advice", "budget", "exchange"];
/** Of those that must be played specially. A bestiary's own rows serve for any number. */
const MOST_PLAYED = 50;

/** A day or a campaign has its monsters in its encounters, and a dungeon in its rooms. */
type Params = Partial<FightParams> & Foes;

interface Changed {
  revision: Revision<Params>;
  /** Missing from the old side if the monster is new. */
  monster: Partial<Sides<Monster>> & { after: Monster };
  /** Its own edit, and those to its abilities. */
  causes: Edit[];
}

function statsOf({ hp, damage, armor, size, count, traits, abilities, leftOut = "" }: Monster): StatBlock {
  return {
    HP: hp,
    damage,
    armor,
    size,
    count,
    traits: traits.join(", "),
    abilities: abilities.join(", "),
    "left out": leftOut,
  };
}

/** The old self of each new monster. Of several with one name, those that did not change are matched first. */
function oldSelves(olds: readonly Monster[], news: readonly Monster[]): (Monster | undefined)[] {
  const selves = news.map((): Monster | undefined => undefined);
  const left = new Set(olds.keys());
  for (const keyOf of [(each: Monster) => JSON.stringify([each.name, statsOf(each)]), (each: Monster) => each.name]) {
    const known = keyedBy([...left], (i) => keyOf(olds[i]));
    const open = [...news.keys()].filter((i) => !selves[i]);
    for (const [key, i] of keyedBy(open, (each) => keyOf(news[each]))) {
      const old = known.get(key) ?? -1;
      if (left.delete(old)) selves[i] = olds[old];
    }
  }
  return selves;
}

function changedIn(revision: Revision<Params>): Changed[] {
  const news = foesIn(revision.after);
  const selves = oldSelves(foesIn(revision.before), news);
  return news.flatMap((after, i) => {
    const before = selves[i];
    const changes = before && statEdits({ before: statsOf(before), after: statsOf(after) });
    const abilities = {
      before: before ? abilitiesOf(before, revision.before.abilities ?? []) : [],
      after: abilitiesOf(after, revision.after.abilities ?? []),
    };
    const causes = [
      ...ownEdit("monster", after.name, revision.name, changes),
      ...abilityEdits(abilities, revision.name),
    ];
    return causes.length > 0 ? { revision, monster: { before, after }, causes } : [];
  });
}

/** The scenario's own row for the monster, if exactly one gives its verdict. */
function ownRow({ revision, monster }: Changed, side: keyof Sides<Row>): Row | undefined {
  const { kind, rows } = revision.results[side];
  const isAlone = kind === "fight" && revision[side].monsters?.length === 1;
  const own = rows.filter(
    ({ params, labels }) => labels.verdict && (isAlone || params.monster === monster[side]?.name),
  );
  return own.length === 1 ? own[0] : undefined;
}

/** The monster, in its numbers but without its allies, against the scenario's party. */
async function fightAlone({ revision, monster }: Changed, side: keyof Sides<Row>, host: Host): Promise<Row> {
  const { heroes, surprise, abilities, rulings } = revision[side];
  const params = fightSchema.parse({ heroes, monsters: monster[side], surprise, abilities, rulings });
  const { settings } = revision.scenario;
  const trials = settings.trials ?? Math.min(trialsForPrecision(settings.precision), LIMITS.trials);
  const [row] = await answerRows(fight, [{ params, trials }], { ...settings, method: "auto" }, host);
  return { ...row, params: { monster: monster.after.name, against: "the party, alone" } };
}

function studyOf(changed: Changed, before: Row | undefined, after: Row): Studied {
  const { revision, monster, causes } = changed;
  const heroes = creatureNames(revision.after.heroes ?? []);
  const [party, { count }] = [heroes.length === 1 ? heroes[0] : `a party of ${heroes.length}`, monster.after];
  return {
    subject: "monster",
    name: monster.after.name,
    scenario: revision.name,
    ...causesTold(causes),
    setting: count > 1 ? `${party}, ${count} at once` : party,
    metrics: {
      death: FIGHT_METRICS.death,
      wipe: FIGHT_METRICS.wipe,
      ...(after.metrics.overrun && { overrun: OVERRUN }),
    },
    before,
    after,
  };
}

function editsIn(revisions: readonly Revision<Params>[], changes: readonly Changed[]): Edit[] {
  const names = (params: Params): string[] => foesIn(params).map(({ name }) => name);
  return mergedEdits([...changes.flatMap(({ causes }) => causes), ...removals("monster", revisions, names)]);
}

/** A scenario lists the abilities in use, so one comes or goes with the monster that has it. */
function comesWithMonster(difference: PathEdit, revision: Revision<Params>): boolean {
  const [key, name, ...within] = difference.path;
  if (key !== "abilities" || within.length > 0 || !isAddedOrRemoved(difference)) return false;
  const params = difference.after ? revision.after : revision.before;
  return foesIn(params).some((foe) => abilitiesOf(foe, params.abilities ?? []).some((each) => each.name === name));
}

export async function studyMonsters(
  pairs: readonly Pair[],
  _alpha: number,
  host: Host,
  notes: string[],
): Promise<Findings[]> {
  const revisions = await revisionsOf<Params>(pairs, MONSTER_KINDS);
  const everywhere = revisions.flatMap(changedIn);
  const [seen, firstPoints] = [new Set<string>(), new Map<string, Revision<Params>>()];
  const changes = everywhere.filter(({ revision, monster, causes }) => {
    // At one point of a scenario's sweep; and once for each change, however many scenarios share it.
    const [where, what] = [[revision.name], causesTold(causes).edits].map((key) =>
      JSON.stringify([monster.after.name, key]),
    );
    if (!firstPoints.has(where)) firstPoints.set(where, revision);
    const isFirst = firstPoints.get(where) === revision && !seen.has(what);
    seen.add(what);
    return isFirst;
  });

  const studies: Studied[] = [];
  let wanting = 0;
  for (const changed of changes) {
    const isNew = !changed.monster.before;
    const own = await onBothSides((side) => (isNew && side === "before" ? undefined : ownRow(changed, side)));
    if (own.after && (own.before || isNew)) studies.push(studyOf(changed, own.before, own.after));
    else if (++wanting <= MOST_PLAYED) {
      const before = isNew ? undefined : await fightAlone(changed, "before", host);
      studies.push(studyOf(changed, before, await fightAlone(changed, "after", host)));
    }
  }
  if (wanting > MOST_PLAYED)
    notes.push(
      `${wanting - MOST_PLAYED} more changed monsters were not played alone; a lethality scenario judges them all.`,
    );
  const edits = editsIn(revisions, everywhere);
  return [
    {
      edits,
      studies,
      explains: (difference, scenario) =>
        revisions.some((revision) => revision.name === scenario && comesWithMonster(difference, revision)) ||
        isAmong(
          difference,
          edits.filter(({ scenarios }) => scenarios.includes(scenario)),
        ),
    },
  ];
}
