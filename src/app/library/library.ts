// One window's copy of the documents, with its undo and redo. It knows no kind of document, and no browser.

import { type Change, record, type Stored } from "./document.ts";
import { isEqual, landed, soleDifference } from "./merge.ts";

/** What one press of Undo takes back. */
export interface Step {
  label: string;
  changes: Change[];
  at: number;
}

const MOST_STEPS = 200;
/** Changes to one value with shorter pauses than this, as in dragging or typing, are one step. */
const PAUSE_MS = 1000;

const placeOf = ({ changes }: Step): string | undefined =>
  changes.length === 1 ? soleDifference(changes[0].before, changes[0].after) : undefined;

function continues(last: Step, step: Step): boolean {
  const place = step.at - last.at < PAUSE_MS ? placeOf(step) : undefined;
  return place !== undefined && place === placeOf(last) && isEqual(last.changes[0].after, step.changes[0].before);
}

export class Library {
  readonly documents = new Map<string, Stored>();
  readonly done: Step[] = [];
  readonly undone: Step[] = [];
  readonly isSound: (document: Stored) => boolean;
  private readonly listeners = new Set<(own: Change[]) => void>();
  private gathered: Map<string, Change> | undefined;

  constructor(isSound: (document: Stored) => boolean) {
    this.isSound = isSound;
  }

  /** `own` is what this window changed, and is empty when the news is from another. */
  subscribe(listener: (own: Change[]) => void): void {
    this.listeners.add(listener);
  }

  /** Lands changes, and gives what came of them. Outside a step they cannot be undone, which suits what the user did not do. */
  apply(changes: readonly Change[]): Change[] {
    const made = this.gathered ?? new Map<string, Change>();
    for (const change of changes) {
      const before = this.documents.get(change.id);
      const after = landed(change, before, this.isSound);
      if (this.set(change.id, after)) record(made, { id: change.id, before, after });
    }
    if (!this.gathered) this.announce([...made.values()]);
    return [...made.values()];
  }

  /** Makes one step of all that `work` applies, or if it throws, applies none of it. Steps within a step join it. */
  step<T>(label: string, work: () => T, at = Date.now()): T {
    const outer = this.gathered;
    const made = new Map<string, Change>();
    this.gathered = made;
    let outcome: T;
    try {
      outcome = work();
    } catch (error) {
      for (const { id, before } of made.values()) this.set(id, before);
      throw error;
    } finally {
      this.gathered = outer;
    }
    const changes = [...made.values()];
    if (outer) for (const change of changes) record(outer, change);
    else if (changes.length > 0) {
      this.remember({ label, changes, at });
      this.announce(changes);
    }
    return outcome;
  }

  undo(): Step | undefined {
    return this.reverse(this.done, this.undone);
  }

  redo(): Step | undefined {
    return this.reverse(this.undone, this.done);
  }

  /** Takes documents as they now stand in storage. Undefined is one that is gone. */
  receive(documents: Iterable<[string, Stored | undefined]>): void {
    if ([...documents].filter(([id, document]) => this.set(id, document)).length > 0) this.announce([]);
  }

  /** Whether that changed anything. */
  private set(id: string, document: Stored | undefined): boolean {
    if (isEqual(this.documents.get(id), document)) return false;
    if (document) this.documents.set(id, document);
    else this.documents.delete(id);
    return true;
  }

  private remember(step: Step): void {
    const last = this.done.at(-1);
    if (last && continues(last, step))
      step.changes = [{ ...step.changes[0], before: this.done.pop()?.changes[0].before }];
    if (step.changes.some(({ before, after }) => !isEqual(before, after))) this.done.push(step);
    this.done.splice(0, this.done.length - MOST_STEPS);
    this.undone.length = 0;
  }

  private reverse(from: Step[], to: Step[]): Step | undefined {
    const step = from.pop();
    if (!step) return undefined;
    // The way back is from what came of it: what another window has edited since may have stayed.
    const reversed: Step = { label: step.label, changes: [], at: -Infinity };
    to.push(reversed);
    reversed.changes = this.apply(step.changes.map(({ id, before, after }) => ({ id, before: after, after: before })));
    return reversed;
  }

  private announce(own: Change[]): void {
    for (const listener of this.listeners) listener(own);
  }
}
