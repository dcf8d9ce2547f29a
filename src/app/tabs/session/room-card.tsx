// One room: what is there and how deadly it is, and under a fold, all that can be changed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ability } from "../../../games/rpg/ability.ts";
import { isDangerous, nameOf, type Room } from "../../../games/rpg/dungeon/room.ts";
import type { RoomFigures } from "../../../games/rpg/dungeon/room-figures.ts";
import { roomLines } from "../../../games/rpg/dungeon/stat-lines.ts";
import { formatPercent, listed } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { NameField, RemoveButton, Select, Toggle } from "../../ui/fields.tsx";
import { find, openOf } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import { Risk } from "../encounter/danger.tsx";
import { ENCOUNTER } from "../encounter/encounter-work.ts";
import { withoutId } from "../encounter/identity.ts";
import { MonsterList } from "../encounter/monsters-panel.tsx";
import { SurpriseField } from "../encounter/table-panel.tsx";
import { UnlikeBestiary } from "../encounter/unlike-bestiary.tsx";
import type { ReadBestiary } from "../encounter/use-bestiary.ts";
import { CheckFields } from "./check-fields.tsx";
import {
  changedSource,
  definedApart,
  editRoom,
  moveRoom,
  openAsEncounter,
  removeRoom,
  TRAP,
  updateRoom,
} from "./rooms.ts";
import type { Dungeon } from "./session-work.ts";

const SIXTHS = [6, 5, 4, 3, 2, 1].map((faces) => faces / 6);
const SHARES_OF_HP = [0, 0.25, 0.5, 0.75, 0.9];

function chanceInWords(chance: number): string {
  if (chance === 1) return "Always";
  return SIXTHS.includes(chance) ? `${Math.round(6 * chance)} in 6` : formatPercent(chance, 0);
}

interface Props {
  dungeon: Doc<Dungeon>;
  at: number;
  heroes: readonly string[];
  abilities: readonly Ability[];
  /** The one that is open on the Encounter tab. */
  bestiary: ReadBestiary | undefined;
}

function RoomFields({ dungeon, at, heroes, abilities }: Props): JSX.Element {
  const { room } = dungeon.content.places[at];
  const { chance, skipBelow = 0, check, monsters, surprise, rest } = room;
  const set = (changes: Partial<Room>): void => editRoom(dungeon, at, changes);
  const setCheck = (isOn: boolean): void =>
    isOn ? set({ check: TRAP.check }) : announce("Removed the check", () => set({ check: undefined }));
  return (
    <div class="room-fields">
      <div class="fields">
        <Select
          label="Met"
          value={chance}
          options={SIXTHS}
          wording={chanceInWords}
          onChange={(chance) => set({ chance })}
        />
        <Select
          label="Skipped"
          value={skipBelow}
          options={SHARES_OF_HP}
          wording={(share) => (share > 0 ? `Under ${formatPercent(share, 0)} HP` : "Never")}
          onChange={(share) => set({ skipBelow: share || undefined })}
        />
      </div>
      {monsters && <SurpriseField value={surprise} onChange={(surprise) => set({ surprise })} />}
      <div class="toggles">
        {(monsters || rest) && <Toggle label="A trap or check first" value={Boolean(check)} onChange={setCheck} />}
        {isDangerous(room) && <Toggle label="A long rest after" value={rest} onChange={(rest) => set({ rest })} />}
      </div>
      {check && (
        <CheckFields check={check} heroes={heroes} hasFight={Boolean(monsters)} onChange={(check) => set({ check })} />
      )}
      {monsters && (
        <>
          <MonsterList
            monsters={monsters}
            abilities={abilities}
            onChange={(all) => set({ monsters: all.map(withoutId) })}
          />
          <div>
            <button
              type="button"
              class="small"
              onClick={() => openAsEncounter(dungeon, at, openOf(ENCOUNTER).content.bestiary)}
            >
              Open as an encounter
            </button>
          </div>
        </>
      )}
    </div>
  );
}

/** Where the room and the encounter that it was copied from have parted. */
function Drift({ dungeon, at }: Props): JSX.Element | undefined {
  const place = dungeon.content.places[at];
  const source = find(ENCOUNTER, place.from);
  if (!source) return undefined;
  const apart = definedApart([place.room], dungeon, source);
  const hasNewFile = source.content.abilities.some((id) => !dungeon.content.abilities.includes(id));
  return (
    <>
      {apart.length > 0 && (
        <p class="hint">
          It plays {listed(apart)} as the dungeon does, and not as "{source.name}" does.
        </p>
      )}
      {(changedSource(place) || (hasNewFile && apart.length > 0)) && (
        <p class="hint">
          "{source.name}" has changed since it was put here.{" "}
          <button type="button" class="small" onClick={() => updateRoom(dungeon, at, source)}>
            Update room {at + 1}
          </button>
        </p>
      )}
      {!isEqual(source.content.rulings, dungeon.content.rulings) && (
        <p class="hint">It is played by the dungeon's rulings, which differ from those of "{source.name}".</p>
      )}
    </>
  );
}

function RoomRisk({ figures }: { figures: RoomFigures | undefined }): JSX.Element {
  if (!figures?.death) return <p class="hint">{figures ? "Too few parties go in to say how deadly it is." : "…"}</p>;
  const { death, verdict, leftOut } = figures;
  return <Risk row={{ metrics: { death }, labels: { verdict, leftOut } }} />;
}

export function RoomCard({ figures, ...props }: Props & { figures: RoomFigures | undefined }): JSX.Element {
  const { dungeon, at, bestiary } = props;
  const { places, rulings } = dungeon.content;
  const { room, from } = places[at];
  const source = find(ENCOUNTER, from);
  const isOfAnother = source !== undefined && source.content.bestiary !== bestiary?.document.id;
  const name = nameOf(room);
  const [isOpen, setOpen] = useState(false);
  const mover = (to: number, sign: string, way: string): JSX.Element => (
    <button
      type="button"
      class="icon"
      aria-label={`Move ${name} ${way}`}
      disabled={!places[to]}
      onClick={() => moveRoom(dungeon, at, to)}
    >
      {sign}
    </button>
  );
  return (
    <fieldset class="entry room" aria-label={`Room ${at + 1}`} data-verdict={figures?.verdict}>
      <div class="line">
        <span class="number">{at + 1}</span>
        <NameField
          label="Name of the room"
          value={name}
          onChange={(name) => editRoom(dungeon, at, { name })}
          isPatient
        />
        {mover(at - 1, "↑", "earlier")}
        {mover(at + 1, "↓", "later")}
        <RemoveButton what={name} onClick={() => removeRoom(dungeon, at)} />
      </div>
      {isDangerous(room) && <RoomRisk figures={figures} />}
      <ul class="contents">
        {roomLines(room, rulings).map((line) => (
          <li>{line}</li>
        ))}
        {figures?.leftOut && <li class="hint">Left out: {figures.leftOut}</li>}
      </ul>
      <Drift {...props} />
      <UnlikeBestiary
        holder="room"
        monsters={room.monsters ?? []}
        bestiary={isOfAnother ? undefined : bestiary}
        onChange={(taken) => editRoom(dungeon, at, { monsters: taken.map(withoutId) })}
      />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Change this room</summary>
        {isOpen && <RoomFields {...props} />}
      </details>
    </fieldset>
  );
}
