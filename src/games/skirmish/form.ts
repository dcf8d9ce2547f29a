import type { EffectOf, Rule } from "./abilities/effects.ts";
import type { Unit } from "./card.ts";
import { isUnder, type Kit, kitOf } from "./kit.ts";
import type { SkirmishRulings } from "./rulings.ts";
import { type Gain, gainOf, NO_GAIN, type Profile, profileOf } from "./tactics/profile.ts";

/**
 * A card under some changes of its stats. Each form is worked out when first met and then kept, so a changed
 * miniature plays, and is weighed up, by the same code and at the same speed as any other.
 */
export class Form {
  declare readonly kit: Kit;
  declare readonly profile: Profile;
  /** Over the form without the last of its changes. */
  declare readonly gain: Gain;
  private readonly charge: SkirmishRulings["charge"];
  private readonly imposed: EffectOf<"change">[];
  /** The form without the last of those changes. */
  private readonly before: Form | undefined;
  /** A card meets so few changes that a search is quicker than a Map. */
  private readonly changed: { by: EffectOf<"change">; form: Form }[] = [];

  constructor(card: Unit, rules: Rule[], charge: SkirmishRulings["charge"], before?: Form, last?: EffectOf<"change">) {
    this.imposed = before && last ? [...before.imposed, last] : [];
    this.kit = kitOf(card, rules, charge, this.imposed);
    this.profile = profileOf(this.kit);
    this.gain = before ? gainOf(before, this) : NO_GAIN;
    this.charge = charge;
    this.before = before;
  }

  with(change: EffectOf<"change">): Form {
    const { changed } = this;
    for (let i = 0; i < changed.length; i++) if (changed[i].by === change) return changed[i].form;
    return this.meet(change);
  }

  private meet(change: EffectOf<"change">): Form {
    const form = isUnder(this.kit, change) ? this : this.afresh(change);
    this.changed.push({ by: change, form });
    return form;
  }

  /** Changes are kept in order of name, or there would be a form for every order in which they can come. */
  private afresh(change: EffectOf<"change">): Form {
    const last = this.imposed.at(-1);
    if (this.before && last && change.name < last.name) return this.before.with(change).with(last);
    return new Form(this.kit.card, this.kit.rules, this.charge, this, change);
  }
}
