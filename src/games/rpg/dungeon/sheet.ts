// The session sheet: a dungeon's report, laid out to print on one page.

import { halfWidth } from "../../../engine/intervals.ts";
import { type Estimate, pointsOf, type Result, type ResultOf, type Row } from "../../../engine/result.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import { formatBrief, formatEstimate, listed } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Block, Presentation, Table } from "../../../report/page.ts";
import { methodWord, sweepHeadline } from "../../../report/present-any.ts";
import { presentReplay } from "../../../report/present-replay.ts";
import { capitalised, rowsTable } from "../../../report/rows-table.ts";
import { DAY_ENDINGS } from "../fight-metrics.ts";
import { HERO_RISK } from "../fight-params.ts";
import { USES } from "../fight-tallies.ts";
import { creatureNames, entryOfEach } from "../monster.ts";
import { chanceBars, heroRiskTable, usesTable } from "../report/bars.ts";
import { deathChart } from "../report/fight.ts";
import { allDie, brief, metricsStarting, namedVariants, someoneDies } from "../report/wording.ts";
import { foesIn, hasOnlyStrayDice, leftOutLabel, verdictWithDoubt } from "../verdict.ts";
import type { DungeonParams } from "./params.ts";
import { type DungeonDetails, FEWEST_TRIALS, ROOM_METRICS, type RoomFigures } from "./room-figures.ts";
import { heroLine, roomLines } from "./stat-lines.ts";

const CHANCE = { type: "probability" } as const;
const SHARE = { type: "mean", unit: "%" } as const;
const TOO_FEW = "–";
/** Beyond this many, a sweep's tables of rooms are left to its JSON. */
const MOST_ROOM_TABLES = 4;

const heading = (text: string): Block => ({ type: "heading", text });
const numbered = (rooms: readonly RoomFigures[], i: number): string => `${i + 1}. ${rooms[i].name}`;

/** A room that is only a rest has no `saved`, and no risk to give. */
const isRest = ({ saved }: RoomFigures): boolean => saved === undefined;

function verdictIn(room: RoomFigures): string {
  const { verdict, leftOut } = room;
  if (verdict) return verdictWithDoubt(room, { verdict, leftOut });
  return isRest(room) ? "" : "too few to say";
}

function softenSentence({ rooms, soften }: DungeonDetails, death: Estimate): string {
  const saved = soften && rooms[soften - 1].saved;
  if (!soften || !saved) return death.value > 0 ? " No one room measurably adds to that." : "";
  const less = (by: number): number => Math.max(0, death.value - by);
  const without = formatBrief({ value: less(saved.value), low: less(saved.high), high: less(saved.low) }, SHARE);
  const rivals = rooms.flatMap((room, i) =>
    i !== soften - 1 && room.saved && room.saved.low > 0 && room.saved.high >= saved.low ? `room ${i + 1}` : [],
  );
  const tie = rivals.length > 0 ? ` ${capitalised(listed(rivals))} may matter as much.` : "";
  return ` Soften room ${soften} (${rooms[soften - 1].name}) first: with it empty, the chance of a death would be about ${without}.${tie}`;
}

function headline(result: Result, details: DungeonDetails): string {
  const [row] = result.rows;
  const retreat = row.metrics.retreat.value > 0 ? ` There is a retreat in ${brief(result, row, "retreat")}.` : "";
  return `${capitalised(someoneDies(result))} in ${brief(result, row, "death")} of sessions${allDie(result, row)} (${methodWord(result.rows)}). The verdict is ${verdictWithDoubt(row.metrics, row.labels)}.${retreat}${softenSentence(details, row.metrics.death)}`;
}

/** The dangers that are left out. Mere dice in a description are for the notes. */
function omissions(params: DungeonParams, row: Row): string {
  const foes = foesIn(params);
  const stray = [...new Set(foes.filter(hasOnlyStrayDice).map(({ name }) => name))];
  const named = leftOutLabel(foes.map((foe) => (hasOnlyStrayDice(foe) ? { name: foe.name } : foe)));
  const rest = stray.length > 0 ? ` The notes give uncounted dice in the text of ${listed(stray)}.` : "";
  return leftOutSentence([{ ...row, labels: named }]) + rest;
}

function keyTable({ rooms, rulings }: DungeonParams, { rooms: figures }: DungeonDetails): Table {
  return {
    type: "table",
    columns: [{ label: "Room" }, { label: "Verdict" }, { label: "What is there" }],
    rows: rooms.flatMap((room, i) =>
      roomLines(room, rulings).map((line, at) =>
        at > 0 ? ["", "", line] : [numbered(figures, i), verdictIn(figures[i]), line],
      ),
    ),
  };
}

/** The party's state is rounded, with one bound on its intervals beneath, which leaves the width to the risks. */
function riskTable({ rooms, fullHp }: DungeonDetails): Block[] {
  const chance = (room: RoomFigures, estimate?: Estimate): string =>
    estimate ? formatEstimate(estimate, CHANCE) : isRest(room) ? "" : TOO_FEW;
  const rounded = (estimate?: Estimate): string => {
    if (!estimate) return TOO_FEW;
    return estimate.value > 0 && estimate.value < 0.005 ? "under 1%" : `${Math.round(100 * estimate.value)}%`;
  };
  const columns: [string, (room: RoomFigures) => string][] = [
    ["Entered", ({ met }) => rounded(met)],
    [`HP at the door, of ${fullHp}`, ({ hp }) => hp?.value.toFixed(0) ?? TOO_FEW],
    ["A hero is already dead", ({ deathBefore }) => rounded(deathBefore)],
    ["A death, if entered", (room) => chance(room, room.death)],
    ["Share of first deaths", (room) => chance(room, room.share)],
    ["Risk removed if emptied", ({ saved }) => (saved ? formatEstimate(saved, SHARE) : "")],
  ];
  const widest = (estimates: (Estimate | undefined)[], scale: number): number =>
    Math.ceil(10 * scale * Math.max(...estimates.map((each) => (each ? halfWidth(each) : 0)))) / 10;
  const points = widest(
    rooms.flatMap(({ met, deathBefore }) => [met, deathBefore]),
    100,
  );
  const hp = widest(
    rooms.map((room) => room.hp),
    1,
  );
  const rows = rooms.map((room, i) => [numbered(rooms, i), ...columns.map(([, cell]) => cell(room))]);
  const dash = rows.flat().includes(TOO_FEW)
    ? ` A dash: under ${FEWEST_TRIALS} trials bear on it, too few to say.`
    : "";
  return [
    {
      type: "table",
      columns: [{ label: "Room" }, ...columns.map(([label]) => ({ label, align: "right" as const }))],
      rows,
    },
    {
      type: "text",
      text: `A room's verdict is for the party as it arrives. Before rounding, the first three columns are within ±${points} points and ±${hp} HP.${dash}`,
    },
  ];
}

function heroTable({ heroes }: DungeonParams, { rows: [{ metrics }] }: Result): Table {
  const names = creatureNames(heroes);
  return {
    type: "table",
    columns: [{ label: "Hero" }, { label: "Dies", align: "right" }, { label: "Stats" }],
    rows: entryOfEach(heroes).map((entry, i) => [
      names[i],
      formatEstimate(metrics[HERO_RISK + names[i]] ?? metrics.death, CHANCE),
      heroLine(heroes[entry]),
    ]),
  };
}

const totalsOf = ({ metrics }: Result): string[] => Object.keys(metrics).filter((name) => !name.includes(":"));

/** The figures that have no table of their own, as running text, which takes less of the page. */
function totalsText(result: Result): Block[] {
  const [{ metrics }] = result.rows;
  const figure = (name: string): string => formatEstimate(metrics[name], result.metrics[name]);
  const isSeen = (name: string): boolean => !(name in DAY_ENDINGS) || metrics[name].value > 0;
  const totals = totalsOf(result)
    .filter(isSeen)
    .map((name) => `${result.metrics[name].label}: ${figure(name)}.`);
  const uses = metricsStarting(result, USES).map((name) => `${name.slice(USES.length)} ${figure(name)}`);
  const texts = [totals.join(" "), ...(uses.length > 0 ? [`Uses of each ability: ${uses.join(", ")}.`] : [])];
  return texts.map((text) => ({ type: "text", text }));
}

function presentSweep(result: ResultOf<DungeonDetails>): Presentation {
  const claim = (figure: string): string => `${someoneDies(result)} in ${figure} of sessions`;
  const tables = pointsOf<DungeonDetails>(result)
    .slice(0, MOST_ROOM_TABLES)
    .flatMap(({ params, details }) => [
      heading(`Where the risk lies (${describeRow({ ...result.rows[0], params }, Object.keys(params))})`),
      ...riskTable(details),
    ]);
  return {
    headline: sweepHeadline(result, "death", { claim, own: namedVariants }) + leftOutSentence(result.rows),
    blocks: [
      deathChart(result),
      ...rowsTable(result, totalsOf(result)),
      ...heroRiskTable(result),
      ...usesTable(result),
      ...tables,
    ],
  };
}

export function presentDungeon(result: ResultOf<DungeonDetails>): Presentation {
  if (result.rows.length > 1) return presentSweep(result);
  const [{ details }] = pointsOf<DungeonDetails>(result);
  const params = result.scenario as DungeonParams;
  const shares = details.rooms.flatMap(({ share }, i): [string, Estimate][] =>
    share ? [[numbered(details.rooms, i), share]] : [],
  );
  return {
    headline: headline(result, details) + omissions(params, result.rows[0]),
    isSheet: true,
    blocks: [
      heading("The rooms"),
      keyTable(params, details),
      heading("Where the risk lies"),
      ...riskTable(details),
      ...(shares.length > 0 ? [chanceBars(result.title, "Room", "Share of first deaths", shares)] : []),
      heading("The party"),
      heroTable(params, result),
      ...totalsText(result),
    ],
  };
}

/** The story says what happened in each room, so the table leaves their metrics out. */
export const presentCrawl: typeof presentReplay = (result) => {
  const kept = Object.entries(result.metrics).filter(([name]) => !Object.hasOwn(ROOM_METRICS, name.split(":")[0]));
  return presentReplay({ ...result, metrics: Object.fromEntries(kept) });
};
