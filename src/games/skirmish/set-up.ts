// Two warbands and a setting, made ready for battle. Pricing plays each pair of warbands only a few times, so
// whatever one pair shares with the next is kept.

import type { Rng } from "../../dice/rng.ts";
import { checkLimit } from "../../engine/limits.ts";
import { type Aura, type Battlefield, Miniature, Side } from "./battlefield.ts";
import type { Unit } from "./card.ts";
import { Form } from "./form.ts";
import { rulesOf } from "./kit.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";
import { MISSIONS, type Mission } from "./missions.ts";
import { type BattleSetting, tacticOf } from "./setting.ts";
import { type Table, tableOf } from "./table.ts";
import { TACTICS } from "./tactics/tactics.ts";

/** What follows from a setting alone, with the forms of the cards that it has lately met. */
interface Prepared {
  setting: BattleSetting;
  table: Table;
  mission: Mission;
  forms: Map<Unit, Form>;
}

/** A WeakMap would keep a form for as long as a fit keeps its card: tens of thousands of them. */
const MOST_FORMS = 1000;
let latest: Prepared | undefined;

/** Cards and the parts of a setting are known by identity: none is ever altered. */
function preparedFor(setting: BattleSetting): Prepared {
  const { mission, terrain, rulings, abilities } = setting;
  const known = latest?.setting;
  const isSameRules = known?.rulings === rulings && known.abilities === abilities;
  if (latest && isSameRules && known.mission === mission && known.terrain === terrain) return latest;
  const forms = latest && isSameRules ? latest.forms : new Map<Unit, Form>();
  latest = { setting: { ...setting }, table: tableOf(terrain, rulings), mission: MISSIONS[mission](rulings), forms };
  return latest;
}

function formOf(card: Unit, { forms, setting }: Prepared): Form {
  let form = forms.get(card);
  if (!form) {
    form = new Form(card, rulesOf(card, setting.abilities), setting.rulings.charge);
    if (forms.size >= MOST_FORMS) forms.clear();
    forms.set(card, form);
  }
  return form;
}

/** Adds to its side all that a miniature's abilities may place. */
function enlistSummoned(miniature: Miniature, prepared: Prepared): void {
  const { side } = miniature;
  for (const { effects, uses, when } of miniature.kit.rules) {
    const times = when === "on-removal" || when === "deployment" ? 1 : uses;
    for (const effect of effects)
      for (let i = 0; effect.what === "place" && i < times; i++)
        side.enlist(new Miniature(side, formOf(effect.card, prepared), { miniature, effect }));
  }
  const [placed, name] = [side.miniatures.length - side.deployed, side.facing > 0 ? "a" : "b"];
  checkLimit(placed, SKIRMISH_LIMITS.placed, "miniatures that abilities may place", [name]);
}

function sideOf(units: readonly Unit[], { tactics }: BattleSetting, name: "a" | "b", prepared: Prepared): Side {
  const side = new Side(TACTICS[tacticOf(tactics, name)], name === "a" ? 1 : -1);
  side.deployed = units.length;
  for (let i = 0; i < units.length; i++) {
    side.enlist(new Miniature(side, formOf(units[i], prepared)));
    side.startingHealth += units[i].health;
  }
  for (let i = 0; i < units.length; i++)
    if (side.miniatures[i].kit.places) enlistSummoned(side.miniatures[i], prepared);
  return side;
}

function addAuras({ miniatures }: Side, auras: Aura[]): void {
  for (let i = 0; i < miniatures.length; i++) {
    const from = miniatures[i];
    for (let j = 0; j < from.kit.auras.length; j++) auras.push({ from, effect: from.kit.auras[j] });
  }
}

const hasTriggers = ({ kit }: Miniature): boolean => kit.triggers.length > 0;
const threatOf = ({ miniatures }: Side): number => miniatures.reduce((sum, { threat }) => sum + threat, 0);

export function battlefieldOf(
  ofA: readonly Unit[],
  ofB: readonly Unit[],
  setting: BattleSetting,
  rng: Rng,
): Battlefield {
  const prepared = preparedFor(setting);
  const a = sideOf(ofA, setting, "a", prepared);
  const b = sideOf(ofB, setting, "b", prepared);
  a.enemy = b;
  b.enemy = a;
  const auras: Aura[] = [];
  addAuras(a, auras);
  addAuras(b, auras);
  return {
    sides: [a, b],
    table: prepared.table,
    mission: prepared.mission,
    auras,
    hasTriggers: a.miniatures.some(hasTriggers) || b.miniatures.some(hasTriggers),
    usualThreat: (threatOf(a) + threatOf(b)) / (a.miniatures.length + b.miniatures.length),
    rng,
    turn: 0,
    active: undefined,
    isAnswering: false,
    observer: undefined,
    meter: undefined,
  };
}
