// A box whose text is checked when the user has finished typing it.

import { useEffect, useState } from "preact/hooks";

interface Typed<Value> {
  value: Value;
  onChange(value: Value): void;
  /** Undefined for text that is not allowed. */
  read(text: string): Value | undefined;
  /** Whether to use nothing before the end, because a value on the way there would change something else. */
  isPatient?: boolean;
}

interface Typing {
  /** For the `<input>`. */
  box: {
    value: string;
    onInput(event: Event & { currentTarget: HTMLInputElement }): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
  /** Takes these keys as if they had been typed at the end. */
  append(keys: string): void;
  /** The text that was last refused. */
  refused: string | undefined;
}

const REFUSAL_MS = 10_000;

/**
 * What is allowed is used at once, so that the answer follows. Text that is not allowed brings back the value from
 * before the typing began: the 1 of a refused 15 is not what was meant.
 */
export function useTyping<Value>({ value, onChange, read, isPatient }: Typed<Value>): Typing {
  const [typing, setTyping] = useState<{ text: string; before: Value; used: Value }>();
  const [refused, setRefused] = useState<{ text: string }>();
  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  // An undo, a slider or another window has changed the value since.
  const live = typing && typing.used === value ? typing : undefined;

  const finish = (): void => {
    setTyping(undefined);
    if (!live) return;
    const typed = read(live.text);
    if (typed === undefined) setRefused(live);
    else if (typed !== value) onChange(typed);
  };
  const take = (text: string, isStep: boolean): void => {
    const before = live ? live.before : value;
    const used = (isPatient && !isStep ? undefined : read(text)) ?? before;
    setTyping({ text, before: isStep ? used : before, used });
    setRefused(undefined);
    if (used !== value) onChange(used);
  };
  const box: Typing["box"] = {
    value: live?.text ?? String(value),
    // A press of a number box's arrows is finished as it is made.
    onInput: (event) => take(event.currentTarget.value, !("inputType" in event && event.inputType)),
    onBlur: finish,
    onKeyDown: (event) => event.key === "Enter" && finish(),
  };
  return { box, append: (keys) => take((live?.text ?? "") + keys, false), refused: refused?.text };
}
