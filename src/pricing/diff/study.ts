// All that a diff finds out about one game's cards and formulas.

import type { Findings } from "../../analyses/diff/addon.ts";
import type { NewExploit, Studied } from "../../analyses/diff/diff-result.ts";
import { type Revision, revisionsOf } from "../../analyses/diff/revisions.ts";
import type { Pair } from "../../analyses/diff/versions.ts";
import type { Host } from "../../engine/host.ts";
import type { Game } from "../game/game.ts";
import type { GameEntry } from "../game/manifest.ts";
import { haveStats } from "../records/recorded-game.ts";
import { type Arena, arenaFor, formulasFor } from "./arena.ts";
import { isUnsettled, type Placed, studyCard } from "./card-study.ts";
import {
  type CardParams,
  type ChangedCard,
  cardsIn,
  changedCards,
  distinctChanges,
  isOnlyRepriced,
  priceIfAny,
} from "./changed-cards.ts";
import { editsIn } from "./edits.ts";
import { fairPricesIn } from "./fair-price.ts";
import { BATCH } from "./field-score.ts";
import { formulaEdit } from "./formula-edit.ts";
import { newExploitsIn, strongerFind } from "./new-exploits.ts";

/** The kinds that have cards. Those that say most about the game they are played in come first. */
const CARD_KINDS = ["audit", "metagame", "cost", "handicap", "fit", "battle"];

/** A first look places a score within about 1.5 points. The second is enough to find a move of 2. */
const OPPONENTS = { first: BATCH, second: 10 * BATCH };
export const MOST_CARDS = 24;
const MOST_SECOND_LOOKS = 2;

/** Cards that were edited come first, then those that only a formula moved, by how far. */
function urgency(changed: ChangedCard): number {
  const { game, revision, before, after } = changed;
  if (!before || !isOnlyRepriced(changed)) return Number.MAX_VALUE;
  const [old, fresh] = [
    priceIfAny(game, before, revision.before.formula),
    priceIfAny(game, after, revision.after.formula),
  ];
  return Math.abs(Math.log((fresh ?? 1) / (old ?? 1)));
}

/** The cards of one scenario that one formula prices share an arena. */
async function placeCards(
  changes: readonly ChangedCard[],
  all: readonly Revision<CardParams>[],
  host: Host,
): Promise<Placed[]> {
  const placed: Placed[] = [];
  for (const changed of changes) {
    const formulas = await formulasFor(changed, all);
    const mate = placed.find(
      (each) => each.revision === changed.revision && each.formulas?.after.version === formulas?.after.version,
    );
    const arena = mate?.arena ?? (formulas && (await arenaFor(changed, formulas, all, host)));
    placed.push({ ...changed, formulas, arena });
  }
  return placed;
}

/** Those of the cards; and of each edited formula, with a roster and without, as it may allow a new warband at the old prices. */
async function arenasOf(
  game: Game,
  placed: readonly Placed[],
  all: readonly Revision<CardParams>[],
  host: Host,
): Promise<Arena[]> {
  const arenas = [...new Set(placed.flatMap(({ arena }) => arena ?? []))];
  const keyOf = ({ after }: Revision<CardParams>): string => `${after.formula?.version} ${cardsIn(after).size > 0}`;
  for (const revision of all) {
    const [before, after] = [revision.before.formula, revision.after.formula];
    const isWanted =
      formulaEdit(revision).length > 0 && !arenas.some((arena) => keyOf(arena.revision) === keyOf(revision));
    const arena = before && after && isWanted && (await arenaFor({ game, revision }, { before, after }, all, host));
    if (arena) arenas.push(arena);
  }
  return arenas;
}

async function studyEach(placed: readonly Placed[], alpha: number): Promise<Studied[]> {
  const studies: Studied[] = [];
  let secondLooks = 0;
  for (const card of placed) {
    const study = await studyCard(card, OPPONENTS.first);
    const mayGrow = !isOnlyRepriced(card) && !card.revision.versions.after.playable?.hasChosenEffort;
    const looksAgain = mayGrow && isUnsettled(study, alpha) && ++secondLooks <= MOST_SECOND_LOOKS;
    studies.push(looksAgain ? await studyCard(card, OPPONENTS.second) : study);
  }
  return studies;
}

/** An audit's stronger find. Where both sides can be played as they were, that may show it to be news, or luck. */
async function auditsFind(
  place: Pick<Arena, "game" | "revision">,
  all: readonly Revision<CardParams>[],
  host: Host,
): Promise<NewExploit[]> {
  const { versions, before, after } = place.revision;
  const found = strongerFind(place.revision);
  const isPlayable = found.length > 0 && versions.before.playable && versions.after.playable;
  const formulas = isPlayable && before.formula && after.formula && { before: before.formula, after: after.formula };
  const arena = formulas && (await arenaFor(place, formulas, all, host));
  if (!arena) return found;
  const confirmed = await newExploitsIn(arena, []);
  // The test has only the cards that both sides share, and takes no notice of limits.
  const isSameChoice =
    [before, after].every((params) => cardsIn(params).size === arena.shared.length) &&
    JSON.stringify(before.limits) === JSON.stringify(after.limits);
  return confirmed.length > 0 || isSameChoice ? confirmed : found;
}

/** `alpha` is the report's error rate for each figure. */
export async function studyGame(
  entry: GameEntry,
  pairs: readonly Pair[],
  alpha: number,
  host: Host,
  notes: string[],
): Promise<Findings[]> {
  const revisions = await revisionsOf<CardParams>(pairs, [...CARD_KINDS, ...(entry.cardKinds ?? [])]);
  const ofGame = revisions.filter(({ scenario }) => scenario.kind.game === entry.name);
  if (ofGame.length === 0) return [];
  const game = await entry.load();
  // A fit from recorded games may know its cards by name alone, and then they cannot be played.
  const isPlayable = (params: CardParams): boolean => !params.games || haveStats(game, [...cardsIn(params).values()]);
  const all = ofGame.filter(({ before, after }) => isPlayable(before) && isPlayable(after));
  const everywhere = changedCards(game, all);
  const changes = distinctChanges(everywhere).sort((a, b) => urgency(b) - urgency(a));
  if (changes.length > MOST_CARDS) {
    notes.push(
      `${changes.length - MOST_CARDS} more changed cards were not played against the field; oddsmith audit --against measures a whole roster.`,
    );
  }
  const placed = await placeCards(changes.slice(0, MOST_CARDS), all, host);
  const studies = await studyEach(placed, alpha);
  const exploits: NewExploit[] = [];
  for (const arena of await arenasOf(game, placed, all, host)) {
    const here = placed.filter((card) => card.arena === arena);
    for (const [card, fair] of await fairPricesIn(arena, here)) studies[placed.indexOf(card)].fair = fair;
    exploits.push(...(await newExploitsIn(arena, here)));
  }
  // A sweep has a revision for each point, and they share their Results.
  for (const revision of all)
    if (!exploits.some(({ scenario }) => scenario === revision.name))
      exploits.push(...(await auditsFind({ game, revision }, all, host)));
  return [{ ...editsIn(all, everywhere), studies, exploits }];
}
