// What a table of games shows as a whole, and no one row does, of why a fit to it may be wrong.

import { sum } from "simple-statistics";
import { gathered } from "../../engine/groups.ts";
import { quoted } from "../../engine/suggest.ts";
import { someOf } from "../../report/figures.ts";
import type { Tally } from "./results.ts";

/** A row that was read. Its pairs are of side a and side b. */
export interface ReadGame {
  armies: string[];
  players: (string | undefined)[];
  tally: Tally;
  version: string | undefined;
}

/** Fewer cases than this could show a pattern by chance. */
const FEWEST = 15;
const NEARLY_ALL = 0.9;
/** The share of games whose two rows may disagree by a slip. */
const MISTYPED = 0.025;
const OTHER_WAY: Record<Tally, Tally> = { wins: "losses", losses: "wins", draws: "draws" };

function countsOf(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A tournament's export often has a row for each player of a game. */
function listedTwice(games: readonly ReadGame[]): string[] {
  const rivals = games.filter(({ armies: [a, b] }) => a !== b);
  const given = countsOf(rivals.map(({ armies, tally }) => JSON.stringify([armies, tally])));
  const turned = countsOf(rivals.map(({ armies, tally }) => JSON.stringify([armies.toReversed(), OTHER_WAY[tally]])));
  const matched = [...given].filter(([key, count]) => turned.get(key) === count).length;
  // Lopsided return games mostly end alike too, but not always.
  const results = gathered(
    rivals.map(({ armies: [a, b], tally }) => (a < b ? [`${a}\n${b}`, tally] : [`${b}\n${a}`, OTHER_WAY[tally]])),
  );
  const disputed = [...results.values()].filter((tallies) => tallies.length === 2 && tallies[0] !== tallies[1]);
  return disputed.length <= MISTYPED * results.size && matched >= Math.max(2 * FEWEST, NEARLY_ALL * given.size)
    ? [
        "each game seems to be listed twice, once from each side. If so, the intervals are too narrow: keep one row a game.",
      ]
    : [];
}

/** If so great a share of the games are by players of so many, who bring one army again and again, the two cannot be told apart. */
const KEPT_ARMY = { games: 3, share: 0.75, kappa: 0.55 };

/** That two different ones of these are the same. */
function chanceOfAMatch(armies: readonly string[]): number {
  return sum([...countsOf(armies).values()].map((n) => n * (n - 1))) / (armies.length * (armies.length - 1));
}

function keptArmies(games: readonly ReadGame[]): string[] {
  const seats = games.flatMap(({ armies, players }) =>
    players.flatMap((player, side) => (player ? [[player.toLowerCase(), armies[side]] as const] : [])),
  );
  const regulars = [...gathered(seats).values()].filter((armies) => armies.length >= KEPT_ARMY.games);
  const played = sum(regulars.map(({ length }) => length));
  const kept = sum(regulars.map((armies) => armies.length * chanceOfAMatch(armies))) / played;
  // Among few armies, even those that are dealt at random often come again (Cohen, 1960).
  const byChance = chanceOfAMatch(seats.map(([, army]) => army));
  const kappa = (kept - byChance) / (1 - byChance);
  return seats.length >= FEWEST && played >= KEPT_ARMY.share * seats.length && kappa >= KEPT_ARMY.kappa
    ? [
        "the players kept to their own armies, so a better player's cards look cheap, and the intervals do not allow for that. Have them swap armies.",
      ]
    : [];
}

/** `Archer (7)` is seven archers, but army builders write the points so. */
function pointsAsCounts(games: readonly ReadGame[]): string[] {
  const entries = [...new Set(games.flatMap(({ armies }) => armies))].flatMap((army) =>
    [...army.matchAll(/(?<=^|[,;+|\n])([^,;+|\n(]+)\((\d+)\)/g)].map(
      ([, name, count]) => [name.trim(), count] as const,
    ),
  );
  const cards = [...gathered(entries).values()];
  const isFixed = cards.every((counts) => new Set(counts).size === 1);
  // A card that is in only one army has one number anyway.
  const repeats = sum(cards.map((counts) => (counts[0] === "1" ? 0 : counts.length - 1)));
  const example = entries.find(([, count]) => count !== "1");
  return 2 * repeats >= FEWEST && isFixed && example
    ? [
        `each card always has the same number in brackets, and ${quoted(`${example[0]} (${example[1]})`)} was read as ${example[1]} miniatures. If those are points, these figures are wrong: remove them.`,
      ]
    : [];
}

function pooledVersions(games: readonly ReadGame[]): string[] {
  const versions = [...new Set(games.flatMap(({ version }) => version?.toLowerCase() ?? []))];
  return versions.length > 1
    ? [`the games of versions ${someOf(versions)} were pooled. If more than the points changed, fit each alone.`]
    : [];
}

/** Each is a sentence that goes on from "But". `isAlone` where no simulation stands beside the games. */
export function tableDoubts(games: readonly ReadGame[], isAlone: boolean): string[] {
  return [listedTwice, pointsAsCounts, ...(isAlone ? [keptArmies, pooledVersions] : [])].flatMap((doubt) =>
    doubt(games),
  );
}
