// A box whose text is checked when the user has finished typing it.

import { useEffect, useRef, useState } from "preact/hooks";

interface Typed<Value> {
  value: Value;
  onChange(value: Value): void;
  /** Undefined for text that is not allowed. */
  read(text: string): Value | undefined;
  /** Whether to use nothing before the end, because a value on the way there would change something else. */
  isPatient?: boolean;
  /** Whether the browser would drop these keys and keep the rest, as a number box makes 16 of `1d6`. */
  isDropped?(keys: string): boolean;
}

interface Typing {
  /** For the `<input>`. */
  box: {
    value: string;
    onBeforeInput(event: InputEvent): void;
    onInput(event: Event & { currentTarget: HTMLInputElement }): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
  /** The text that was last refused. */
  refused: string | undefined;
}

const REFUSAL_MS = 10_000;

/**
 * What is allowed is used at once, so that the answer follows. Text that is not allowed brings back the value from
 * before the typing began: the 1 of a refused 15 is not what was meant.
 */
export function useTyping<Value>({ value, onChange, read, isPatient, isDropped }: Typed<Value>): Typing {
  const [typing, setTyping] = useState<{ text: string; before: Value; used: Value }>();
  const [refused, setRefused] = useState<{ text: string }>();
  /** What was really typed, since a key was dropped. Any erasing starts afresh. */
  const spoilt = useRef<string>(undefined);
  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  // An undo, a slider or another window has changed the value since.
  const live = typing && typing.used === value ? typing : undefined;

  const finish = (): void => {
    const text = spoilt.current ?? live?.text;
    const typed = live && spoilt.current === undefined ? read(live.text) : undefined;
    spoilt.current = undefined;
    setTyping(undefined);
    if (text === undefined) return;
    if (typed === undefined) setRefused({ text });
    const kept = typed === undefined && live ? live.before : (typed ?? value);
    if (kept !== value) onChange(kept);
  };
  const box: Typing["box"] = {
    value: live?.text ?? String(value),
    onBeforeInput({ data }) {
      const isSpoilt = data && (spoilt.current !== undefined || isDropped?.(data));
      spoilt.current = isSpoilt ? (spoilt.current ?? live?.text ?? "") + data : undefined;
    },
    onInput(event) {
      const { value: text } = event.currentTarget;
      const before = live ? live.before : value;
      // A press of a number box's arrows is finished as it is made.
      const isStep = !("inputType" in event && event.inputType);
      const used = ((isPatient && !isStep) || spoilt.current !== undefined ? undefined : read(text)) ?? before;
      setTyping({ text, before: isStep ? used : before, used });
      setRefused(undefined);
      if (used !== value) onChange(used);
    },
    onBlur: finish,
    onKeyDown: (event) => event.key === "Enter" && finish(),
  };
  return { box, refused: refused?.text };
}
