import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ability } from "../../../games/rpg/ability.ts";
import { describeGroup } from "../../../games/rpg/day-params.ts";
import { nameOf } from "../../../games/rpg/dungeon/room.ts";
import type { RoomFigures } from "../../../games/rpg/dungeon/room-figures.ts";
import type { Doc } from "../../library/kind.ts";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { allOf, find, openOf } from "../../work/documents.ts";
import { ENCOUNTER, type Party } from "../encounter/encounter-work.ts";
import { useReadBestiary } from "../encounter/use-bestiary.ts";
import { RoomCard } from "./room-card.tsx";
import { addEncounter, addRoom, isFull, REST, TRAP } from "./rooms.ts";
import { DUNGEON, type Dungeon } from "./session-work.ts";

function NextRoom({ dungeon }: { dungeon: Doc<Dungeon> }): JSX.Element {
  const [id, choose] = useState<string>();
  const chosen = find(ENCOUNTER, id) ?? openOf(ENCOUNTER);
  const names = new Map(
    [...allOf(ENCOUNTER), chosen].map(({ id, name, content }) => [
      id,
      `${name}: ${describeGroup(content.monsters, " + ")}`,
    ]),
  );
  return (
    <fieldset class="next-room" aria-label="Next room" disabled={isFull(dungeon)}>
      <Select<string>
        label={isFull(dungeon) ? "The dungeon is full" : "Next room"}
        value={chosen.id}
        options={[...names.keys()]}
        wording={(each) => names.get(each) ?? ""}
        onChange={choose}
      />
      <div class="actions">
        <button type="button" class="small primary" onClick={() => addEncounter(dungeon, chosen)}>
          Add this encounter
        </button>
        <button type="button" class="small" onClick={() => addRoom(dungeon, TRAP)}>
          Add a trap
        </button>
        <button type="button" class="small" onClick={() => addRoom(dungeon, REST)}>
          Add a rest
        </button>
      </div>
    </fieldset>
  );
}

interface Props {
  dungeon: Doc<Dungeon>;
  party: Doc<Party>;
  abilities: readonly Ability[];
  /** For a moment after a change, these are of the rooms as they were. */
  figures: readonly RoomFigures[];
}

export function RoomsPanel({ dungeon, party, abilities, figures }: Props): JSX.Element {
  const heroes = party.content.heroes.map(({ name }) => name);
  const bestiary = useReadBestiary(openOf(ENCOUNTER), party);
  return (
    <Panel title="Rooms">
      <DocumentBar label="Dungeon" kind={DUNGEON} open={dungeon} />
      {dungeon.content.places.map(({ id, room }, at) => (
        <RoomCard
          key={id}
          dungeon={dungeon}
          at={at}
          heroes={heroes}
          abilities={abilities}
          bestiary={bestiary}
          figures={figures[at]?.name === nameOf(room) ? figures[at] : undefined}
        />
      ))}
      {figures.length > 0 && (
        <p class="hint">A room's risk is for a party that goes in, in the state in which it arrives.</p>
      )}
      <NextRoom dungeon={dungeon} />
    </Panel>
  );
}
