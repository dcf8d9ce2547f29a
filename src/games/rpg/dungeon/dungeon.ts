import type { Rng } from "../../../dice/rng.ts";
import { defineModel } from "../../../engine/model.ts";
import { Teller, tollOf } from "../combat/teller.ts";
import { asOneFight } from "../day-params.ts";
import { DAY_ENDINGS, FIGHT_METRICS, HP_LEFT } from "../fight-metrics.ts";
import { heroRisks } from "../fight-params.ts";
import { mayEscape, overrunMetric, slotsInUse, usesMetrics } from "../fight-tallies.ts";
import { rulingsThat } from "../rulings.ts";
import { VERDICT_RULE, verdictLabel } from "../verdict.ts";
import { Crawl } from "./crawl.ts";
import { asDay, type DungeonParams, dungeonNotes, dungeonSchema, rulingsInDungeon } from "./params.ts";
import { isDangerous } from "./room.ts";
import { type DungeonDetails, ROOM_METRICS, roomFigures, roomMetrics } from "./room-figures.ts";

const { death, deaths, wipe, deathSaves, injuries } = FIGHT_METRICS;

const metrics = {
  death,
  deaths,
  wipe,
  through: { label: "The party gets through", type: "probability" },
  ...DAY_ENDINGS,
  deathSaves,
  injuries,
  hpLeft: HP_LEFT,
} as const;

const FOR_A_ROOM = Object.keys(ROOM_METRICS).length;

/** All of `ROOM_METRICS` but the last. */
function recordRooms({ party, stops }: Crawl, extra: Float64Array): void {
  for (let i = 0; i < stops.length; i++) {
    const { isReached, isMet, hpLost, deathsBefore, deaths, isOverrun } = stops[i];
    let at = i * FOR_A_ROOM;
    extra[at++] = +isReached;
    extra[at++] = +isMet;
    extra[at++] = isReached ? hpLost : 0;
    extra[at++] = +(isReached && deathsBefore > 0);
    extra[at++] = +(deaths > 0);
    extra[at++] = +(deaths > 0 && deathsBefore + deaths === party.fighters.length);
    extra[at++] = +isOverrun;
    extra[at++] = +(deaths > 0 && deathsBefore === 0);
    extra[at] = 0;
  }
}

/**
 * Plays the trial again with one of the `dangerous` rooms emptied. Picking one at random, and counting it for as many
 * as there are, gives the same mean as trying each, and a long dungeon costs no more for a room than a short one.
 */
function recordSaved(crawl: Crawl, dangerous: readonly number[], rng: Rng, extra: Float64Array): void {
  const room = dangerous[rng.small(dangerous.length)];
  const { isMet, deathsBefore } = crawl.stops[room];
  if (!isMet || deathsBefore > 0) return;
  const died = +(crawl.party.deaths > 0);
  extra[(room + 1) * FOR_A_ROOM - 1] = dangerous.length * (died - +crawl.isDeadlyWithout(room));
}

export const dungeon = defineModel<DungeonParams, keyof typeof metrics, DungeonDetails>({
  kind: "dungeon",
  title: "A dungeon",
  schema: dungeonSchema,
  inputs: { heroes: "heroes", rooms: "encounters", abilities: "monsterAbilities" },
  metrics,
  extraMetrics(params) {
    const all = asOneFight(asDay(params));
    return { ...roomMetrics(params), ...heroRisks(params.heroes), ...overrunMetric(all), ...usesMetrics(all) };
  },
  distributions: { deaths: "deaths" },
  prepare(params) {
    const crawl = new Crawl(params);
    const { party } = crawl;
    const { fighters } = party;
    const all = asOneFight(asDay(params));
    const slots = slotsInUse(all);
    const hasEscapes = mayEscape(all);
    const dangerous = params.rooms.flatMap((room, i) => (isDangerous(room) ? i : []));
    return {
      trial(rng, out, extra) {
        crawl.play(rng);
        out.death = +(party.deaths > 0);
        out.deaths = party.deaths;
        out.wipe = +party.isWipedOut;
        out.through = +!crawl.isOver;
        out.routs = crawl.routs;
        out.retreat = +(crawl.retreats > 0);
        out.deathSaves = party.saves;
        out.injuries = party.injuries;
        out.hpLeft = party.hp;
        recordRooms(crawl, extra);
        let at = crawl.stops.length * FOR_A_ROOM;
        for (let i = 0; i < fighters.length && fighters.length > 1; i++) extra[at++] = +(fighters[i].hp === 0);
        if (hasEscapes) extra[at++] = +party.isOverrun;
        for (let i = 0; i < slots.length; i++) extra[at++] = party.uses[slots[i]];
        recordSaved(crawl, dangerous, rng, extra);
      },
    };
  },
  labels: verdictLabel,
  details: roomFigures,
  rulings: (params) => rulingsThat(rulingsInDungeon(params), params),
  notes: (params) => [VERDICT_RULE, ...dungeonNotes(params)],
  narrate(params, rng) {
    const teller = new Teller();
    const crawl = new Crawl(params, teller);
    crawl.play(rng);
    const end = crawl.party.isWipedOut ? "does not come back" : crawl.hasTurnedBack ? "turns back" : "gets through";
    teller.say(0, `The party ${end}; ${tollOf(crawl.party)}.`);
    return teller.lines;
  },
});
