// The rules of a bout's course. With attack.ts and effects.ts, this is their one statement: the solver, the
// simulation and the replay all follow from what `advance` does.

import { type Kit, type Option, RECOVER } from "../abilities/kit.ts";
import { bandsOf, INITIATIVE_TIES, READ } from "../opposed-roll.ts";
import { attack, GRADE } from "./attack.ts";
import { apply, harm, leaveStance, raise, strain, stressToSpare } from "./effects.ts";
import { stancesOf } from "./stances.ts";
import { AT, Bout, IS_SECOND_AT, LEAD_AT, PHASE, PHASE_AT, type Side, STATUS_SLOTS } from "./state.ts";

/** The side whose turn a phase belongs to, and whether that phase starts the turn. */
export const sideOfPhase = (phase: number): number => (phase - 1) >> 1;
export const startsTurn = (phase: number): boolean => phase % 2 === PHASE.action;

const gainsInitiative = ({ actions }: Kit): boolean => actions.some(({ data }) => data.critical?.self?.initiative);

function canPay({ has, kit }: Side, { nova, potential }: Option): boolean {
  return nova < 0 || (has[AT.potential + nova] >= potential && (!has[AT.spent] || kit.novas[nova].again));
}

/** Spends an option's Potential, and sets up its Buff or Terrain Effect in place of any other. */
function begin({ has, kit, bout }: Side, { nova, potential, buff, field }: Option): void {
  if (buff) has[AT.buff] = buff;
  if (field) has[AT.field] = field;
  if (nova < 0 || (potential === 0 && bout.rulings.freeNova === "again")) return;
  has[AT.potential + nova] -= potential;
  has[AT.spent] = 1;
  for (const [i, { again }] of kit.novas.entries()) if (!again) has[AT.potential + i] = 0;
}

/** Two sides that both gain Initiative could otherwise draw apart without end. */
const MOST_LEAD = 45;

export class Rules extends Bout {
  private readonly gains = this.sides.map(({ kit }) => gainsInitiative(kit));
  /** Otherwise turns just alternate, and it is forgotten who went first. */
  private readonly keepsOrder = this.gains.includes(true) || this.sides.some(({ hears }) => hears.has("roundEnd"));
  /** For each side: whether staying in a stance differs from entering it. */
  private readonly renews = this.sides.map(
    ({ kit }) => this.rulings.renewal === "once" && kit.standings.some(({ data }) => data.taken?.mark),
  );
  /** For each side: whether it can be struck, and so needs its stance, other than by the foe's action. */
  private readonly keepsStance = this.sides.map(
    ({ foe }, i) => this.renews[i] || foe.kit.standings.some(({ attack }) => attack) || foe.hears.has("minion"),
  );
  private readonly stances = this.sides.map(stancesOf);

  /** Plays on from the state's phase to the next, or until a side is out. */
  advance(): void {
    const phase = this.state[PHASE_AT];
    this.loser = -1;
    if (phase === PHASE.initiative) this.open();
    else if (startsTurn(phase)) this.startTurn(this.sides[sideOfPhase(phase)]);
    else this.endTurn(this.sides[sideOfPhase(phase)]);
  }

  /** Initiative, and a stance for each before the first round. */
  private open(): void {
    const { sides, rulings } = this;
    const [attack, defense] = sides.map(({ kit }) => kit.fighter.initiative);
    const roll = { attack, defense, boons: 0 };
    const reading = INITIATIVE_TIES[rulings.initiative] | (this.gains.includes(true) ? READ.everyMargin : 0);
    const { low, wins } = this.table.roll(roll, bandsOf(roll, reading));
    const first = sides[wins ? 0 : 1];
    this.table.say?.(`${first.name} starts`);
    if (this.keepsOrder) this.state[LEAD_AT] = (this.gains.includes(true) ? 2 * low : 0) + (first.index ? -1 : 1);
    for (const side of [first, first.foe]) {
      if (rulings.potential === "full")
        for (const [i, { most }] of side.kit.novas.entries()) side.has[AT.potential + i] = most;
      if (rulings.opening === "stance") this.takeStance(side);
    }
    if (!this.keepsStance[first.index]) leaveStance(first);
    this.giveTurn(first);
  }

  private giveTurn({ index }: Side): void {
    this.state[PHASE_AT] = PHASE.action + 2 * index;
    // The size of a lead is of no account once the side behind cannot close it.
    const lead = this.state[LEAD_AT];
    if (!this.gains[lead > 0 ? 1 : 0]) this.state[LEAD_AT] = Math.sign(lead);
    else this.state[LEAD_AT] = Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead));
  }

  private startTurn(side: Side): void {
    const { foe, has } = side;
    const own = side.kit.standings[has[AT.field]];
    if (own.data.upkeep) {
      if (stressToSpare(side) >= own.data.upkeep && side.may(`Take Stress to keep ${own.name}`))
        strain(side, own.data.upkeep);
      else has[AT.field] = 0;
    }
    has[AT.dodging] = 0;
    const storm = foe.kit.standings[foe.has[AT.field]];
    if (storm.attack) {
      this.table.say?.(`${storm.name} attacks ${side.name}`);
      attack(foe, storm.attack);
    }
    if (has[AT.hidden]) raise(side, "hiddenTurn");
    raise(side, "turn");
    this.act(side);
    raise(side, "acted");
    if (this.loser >= 0) return;
    if (!this.renews[side.index]) leaveStance(side);
    if (!this.keepsStance[foe.index]) {
      leaveStance(foe);
      foe.has[AT.dodging] = 0;
    }
    // A pause here lets all the ways to one state share its choice of stance.
    if (side.kit.playsBest) this.state[PHASE_AT] = PHASE.stance + 2 * side.index;
    else this.endTurn(side);
  }

  private act(side: Side): void {
    if (this.loser >= 0) return;
    const { kit, has } = side;
    const options = kit.actions.filter((action) => canPay(side, action) && action.stress <= stressToSpare(side));
    if (has[AT.held]) options.push(kit.breakFree);
    const action = options[side.choose("Action", options)];
    this.table.say?.(`${side.name} ${action === kit.actions[0] ? "attacks" : `uses ${action.name}`}`);
    begin(side, action);
    if (action === kit.actions[0] && has[AT.minion]) raise(side, "channelled");
    apply(side, action.before);
    if (this.loser >= 0) return;
    if (!action.data.against) apply(side, action.after[0], 0, action.name === RECOVER);
    else if (attack(side, action) === GRADE.critical && action === kit.breakFree) this.act(side);
  }

  private takeStance(side: Side): void {
    if (!side.kit.playsBest || this.loser >= 0) return;
    const options = this.stances[side.index].filter((each) => canPay(side, each));
    // Asked even if there is only one, so that the advice names it.
    const stance = options[this.table.choose(side, "Stance", options)];
    this.table.say?.(`${side.name} stands in ${stance.name}`);
    const place = side.kit.standings.indexOf(stance);
    const isKept = side.has[AT.stance] === place;
    leaveStance(side);
    side.has[AT.stance] = place;
    begin(side, stance);
    if (!isKept || !stance.data.taken?.mark) apply(side, stance.taken);
  }

  private endTurn(side: Side): void {
    const { foe, has } = side;
    this.takeStance(side);
    if (has[AT.burning] && this.loser < 0) {
      this.table.say?.(`${side.name} burns`);
      if (harm(side, AT.fatigue, 1) > 0) {
        if (this.rulings.burning === "wakes") has[AT.dazed] = 0;
        raise(side, "fatigued");
      }
    }
    if (!foe.kit.standings[foe.has[AT.buff]].data.freezes) {
      const burnsOut = has[AT.burning] === 1;
      for (const slot of STATUS_SLOTS) if (has[slot] > 0) has[slot]--;
      if (burnsOut) raise(side, "burnedOut");
    }
    has[AT.inflicted] = foe.has[AT.inflicted] = 0;
    const endsRound = this.state[IS_SECOND_AT] === 1;
    if (this.keepsOrder) this.state[IS_SECOND_AT] ^= 1;
    if (endsRound) for (const each of this.sides) raise(each, "roundEnd");
    this.giveTurn(endsRound ? this.sides[this.state[LEAD_AT] > 0 ? 0 : 1] : foe);
  }
}
