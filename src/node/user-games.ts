// Makes a user's game safe to play: its faults name their line, and no game can disturb the next.

import { readFileSync } from "node:fs";
import { Rng } from "../dice/rng.ts";
import { type ModelSource, placeOfThrow } from "../engine/blame.ts";
import { InputError, messageOf, type Place } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import { quoted } from "../engine/suggest.ts";
import { type Card, describeCards } from "../pricing/game/card.ts";
import { gameOf } from "../pricing/game/define-game.ts";
import type { Game, GameDefinition, Play } from "../pricing/game/game.ts";
import type { GameManifest } from "../pricing/game/manifest.ts";
import { isRepeatable, STRICT_CHECKS } from "./checked-trial.ts";

type Unit = Keyed & { name: string };

const LONGEST_ARMY = 120;
/** So many games of each of the first few matchups are played twice. */
const REPEATED_GAMES = 16;
const REPEAT_CHECKS = 4;

/** A wrong return value leaves no stack in the user's file, so the place is that of the game's `prepare`. */
function placeOfPrepare(name: string, { module, file }: ModelSource): Place {
  const lines = readFileSync(new URL(module), "utf8")
    .split("\n")
    .map((line) => line.replace(/^\s*(\/\/|\/?\*).*/, ""));
  const named = lines.findIndex((line) => /\bname\b/.test(line) && line.includes(name));
  const found = lines.flatMap((line, i) => (/\bprepare\b/.test(line) ? i : []));
  const at = found.find((i) => i >= named) ?? found.at(-1);
  return { file, line: at === undefined ? undefined : at + 1 };
}

/** Each miniature gets an object of its own, so that a game may keep its wounds there. */
function unitsOf(cards: readonly Unit[]): Unit[] {
  return cards.map(({ count: _count, points: _points, ...unit }) =>
    Object.values(unit).some((value) => typeof value === "object") ? structuredClone(unit) : unit,
  );
}

function describeArmy(cards: readonly Unit[]): string {
  const text = describeCards(cards.map((card): Card => ({ name: card.name, count: 1 })));
  return text.length > LONGEST_ARMY ? `${text.slice(0, LONGEST_ARMY)}…` : text;
}

/** Puts an army back as it is now. Games are not played in one run, so what one left would make results depend on the threads. */
function restorerOf(army: Unit[]): () => void {
  const units = [...army];
  const keys = units.map((unit) => Object.keys(unit));
  const values = units.map((unit) => Object.values(unit));
  return () => {
    if (army.length !== units.length) army.length = units.length;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      if (army[i] !== unit) army[i] = unit;
      let k = 0;
      for (const key in unit) {
        if (key !== keys[i][k]) delete unit[key];
        else if (unit[key] !== values[i][k++]) unit[key] = values[i][k - 1];
      }
    }
  };
}

/** The game as a manifest. One that was handed over as an object has no `source`, and plays on this thread only. */
export function adoptGame({ definition }: Game, source?: ModelSource): GameManifest {
  const { name, narrate, abilities } = definition;
  const failed = (doing: string, reason: string, place?: Place): InputError =>
    new InputError(`The game "${name}" failed: ${reason.replace(/\.?$/, ".")} That was ${doing}.`, { place });
  const blame = (error: unknown, doing: string): unknown => {
    if (error instanceof InputError && (error.place || !source)) return error;
    const place = source && placeOfThrow(source, error);
    return failed(doing, messageOf(error), source && !place?.line ? placeOfPrepare(name, source) : place);
  };
  const blamed =
    <A extends unknown[], R>(step: string, work: (...args: A) => R) =>
    (...args: A): R => {
      try {
        return work(...args);
      } catch (error) {
        throw blame(error, `in ${step}`);
      }
    };
  const refuse = (doing: string, reason: string): never => {
    throw failed(doing, reason, source && placeOfPrepare(name, source));
  };

  const [least, most] = definition.army.units;
  const sizeAdvice = (...armies: Unit[][]): string =>
    armies.some(({ length }) => length < least || length > most)
      ? ". If the rules forbid such sizes, give army.legal: [least, most]"
      : "";
  let checks = 0;

  const prepare: GameDefinition["prepare"] = (cardsOfA, cardsOfB, setting) => {
    const [a, b] = [unitsOf(cardsOfA), unitsOf(cardsOfB)];
    const playing = (): string =>
      `with ${cardsOfA.length} against ${cardsOfB.length} units: [${describeArmy(cardsOfA)}] and [${describeArmy(cardsOfB)}]${sizeAdvice(cardsOfA, cardsOfB)}`;
    const wantsRng = definition.prepare.length > 2 && !definition.setting && !definition.battleSetting;
    let play: Play;
    try {
      play = definition.prepare(a, b, setting);
    } catch (error) {
      throw blame(error, `in prepare, ${wantsRng ? "which gets no dice: write (a, b) => (rng) => score" : playing()}`);
    }
    if (typeof play !== "function")
      refuse("in prepare", `it returned ${quoted(play)}. It must return a function, (rng) => the score of a.`);
    const [restoreA, restoreB] = [restorerOf(a), restorerOf(b)];
    const checked: Play = (rng, out) => {
      STRICT_CHECKS.addTo(rng);
      let score: unknown;
      try {
        score = play(rng, out);
      } catch (error) {
        throw blame(error, playing());
      }
      restoreA();
      restoreB();
      if (score === 1 || score === 0 || score === 0.5) return score;
      if (score instanceof Promise) score.catch(() => {});
      const given = score === undefined ? "no score" : score instanceof Promise ? "a promise" : quoted(score);
      return refuse(playing(), `it returned ${given}. Return 1 if a wins, 0.5 for a draw and 0 if b wins.`);
    };
    const scoreOf = (trial: number): number =>
      checked(new Rng(0, trial), Object.fromEntries(Object.keys(definition.metrics ?? {}).map((name) => [name, 0])));
    if (checks++ < REPEAT_CHECKS && !isRepeatable(REPEATED_GAMES, () => scoreOf))
      refuse(
        playing(),
        "the same dice gave two results. Take all chance from rng, not Math.random, and reset anything kept in prepare at the start of each game.",
      );
    return checked;
  };

  const onOwnUnits = <R>(step: string, work: (a: Unit[], b: Unit[], setting: Keyed, rng: Rng) => R): typeof work =>
    blamed(step, (a, b, setting, rng) => work(unitsOf(a), unitsOf(b), setting, rng));
  const steps = Object.entries(definition).flatMap(([key, step]) =>
    typeof step === "function" ? [[key, blamed(key, step)]] : [],
  );
  const adopted = gameOf({
    ...definition,
    ...Object.fromEntries(steps),
    prepare,
    narrate: narrate && onOwnUnits("narrate", narrate),
    ...(abilities && {
      abilities: {
        ...abilities,
        countUses: abilities.countUses && onOwnUnits("countUses", abilities.countUses),
        countBothUses: abilities.countBothUses && onOwnUnits("countBothUses", abilities.countBothUses),
      },
    }),
  });
  // A Result must say which game it was, as it is drawn without the file.
  Object.assign(adopted, { definition, module: source?.module, key: { game: adopted.key.game.default(name) } });
  return { kinds: {}, game: { name, load: async () => adopted } };
}
