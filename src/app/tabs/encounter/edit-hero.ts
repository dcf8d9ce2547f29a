// A dungeon's check may name the hero who rolls it, so a new name must reach the dungeons too.

import { heroNames } from "../../../games/rpg/by-hero.ts";
import { ROLLERS } from "../../../games/rpg/dungeon/room.ts";
import type { Hero } from "../../../games/rpg/hero.ts";
import type { Doc } from "../../library/kind.ts";
import { allOf, edit } from "../../work/documents.ts";
import { library } from "../../work/store.ts";
import { DUNGEON, type Place } from "../session/session-work.ts";
import { PARTY, type Party } from "./encounter-work.ts";
import { replaced } from "./identity.ts";

const placeAmong = (names: readonly string[], name: string): number =>
  names.findIndex((each) => each.toLowerCase() === name.toLowerCase());

/** A check keeps a name that some party still has, and never takes one that means someone else. */
function renameRollers(before: readonly string[], after: readonly string[]): void {
  const standing = [...ROLLERS, ...allOf(PARTY).flatMap(({ content }) => heroNames(content.heroes))];
  const followed = (place: Place): Place => {
    const { check } = place.room;
    const who = check && placeAmong(standing, check.who) < 0 && after[placeAmong(before, check.who)];
    const isFree = who && placeAmong([...ROLLERS, ...before], who) < 0;
    return isFree ? { ...place, room: { ...place.room, check: { ...check, who } } } : place;
  };
  for (const dungeon of allOf(DUNGEON)) edit(dungeon, { places: dungeon.content.places.map(followed) });
}

/** One step to undo. */
export function editHero(party: Doc<Party>, at: number, changed: Hero): void {
  const before = party.content.heroes;
  const heroes = replaced(before, at, changed);
  library.step(`Changed ${party.name}`, () => {
    edit(party, { heroes });
    if (changed.name !== before[at].name) renameRollers(heroNames(before), heroNames(heroes));
  });
}
