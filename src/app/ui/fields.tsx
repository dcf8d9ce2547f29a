// Labelled controls. Each reports only values within its bounds, so that saved work is always valid.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { grouped } from "../../engine/limits.ts";
import { useTyping } from "./use-typing.ts";

export interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export interface Bounds {
  min: number;
  max: number;
  /** Whether fractions are allowed, as in inches. */
  isDecimal?: boolean;
}

/** Says that some typing was not used, and what would be. */
export function Refusal({
  text,
  children,
}: {
  text: string | undefined;
  children: ComponentChildren;
}): JSX.Element | undefined {
  if (text === undefined) return undefined;
  return (
    <small class="bounds" role="alert">
      {text && `${text} was not used. `}
      {children}
    </small>
  );
}

interface NumberProps extends Field<number>, Bounds {
  /** For a box with no visible label beside it. */
  isBare?: boolean;
  isPatient?: boolean;
}

const WHOLE = /^[+-]?\d+$/;
/** Three digits after a comma may be thousands. */
const DECIMAL = /^[+-]?(\d+\.?|\d*\.\d+|\d+,\d\d?)$/;

export function NumberField({ label, min, max, isDecimal, isBare, ...field }: NumberProps): JSX.Element {
  const id = useId();
  const read = (typed: string): number | undefined => {
    const text = typed.normalize("NFKC").trim();
    const number = (isDecimal ? DECIMAL : WHOLE).test(text) ? Number(text.replace(",", ".")) : Number.NaN;
    return number >= min && number <= max ? number : undefined;
  };
  const { box, append, refused } = useTyping({ ...field, read });
  // A number box drops the keys that it does not like, and so makes 16 of 1d6. At such a key it turns into a plain one.
  const [isPlain, setPlain] = useState(false);
  const keepKeys = (event: InputEvent): void => {
    if (isPlain || !event.data || /^[\d.+-]+$/.test(event.data)) return;
    event.preventDefault();
    setPlain(true);
    append(event.data);
  };
  return (
    <div class={isBare ? "field bare" : "field"}>
      <label for={id} class={isBare ? "unseen" : undefined}>
        {label}
      </label>
      <input
        id={id}
        type={(isPlain ? "text" : "number") as "number"}
        min={min}
        max={max}
        step={isDecimal ? "any" : 1}
        aria-invalid={refused !== undefined}
        {...box}
        onBeforeInput={keepKeys}
        onBlur={() => {
          box.onBlur();
          setPlain(false);
        }}
      />
      <Refusal text={refused}>
        Give a {isDecimal ? "" : "whole "}number from {grouped(min)} to {grouped(max)}.
      </Refusal>
    </div>
  );
}

/** "nativeTerrain" as "Native terrain". */
export function inWords(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

interface SelectProps<Value> extends Field<Value> {
  options: readonly Value[];
  wording?(option: Value): string;
  hint?: string;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, onChange, hint, wording = (option) => inWords(String(option)) } = props;
  const options = props.options.includes(value) ? props.options : [...props.options, value];
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}>
        {options.map((option) => (
          <option key={option} value={option}>
            {wording(option)}
          </option>
        ))}
      </select>
      {hint && <small>{hint}</small>}
    </div>
  );
}

const LONGEST_NAME = 100;

/** A name cannot be blank: leaving the box empty brings the last one back. */
export function NameField({ label, ...field }: Field<string> & { isPatient?: boolean }): JSX.Element {
  const { box } = useTyping({ ...field, read: (text) => text.trim() || undefined });
  return <input class="name" aria-label={label} maxLength={LONGEST_NAME} {...box} />;
}

interface CellProps extends Field<string> {
  /** What else its `<input>` needs. */
  box?: { id?: string; inputMode?: "decimal"; enterKeyHint?: "next" };
}

/** A bare box for any text, which is reported when the typing is finished. Escape gives the typing up. */
export function Cell({ label, value, onChange, box }: CellProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const finish = (text = value): void => {
    setTyped(undefined);
    if (text.trim() !== value) onChange(text.trim());
  };
  return (
    <input
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      {...box}
      value={typed ?? value}
      data-finished={typed === undefined}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={(event) => finish(event.currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Enter" || key === "Escape") finish(key === "Enter" ? currentTarget.value : value);
      }}
    />
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface TogglesProps extends Field<string[]> {
  options: readonly { name: string; text?: string }[];
  max: number;
}

function Meanings({ options }: Pick<TogglesProps, "options">): JSX.Element | undefined {
  const told = options.filter(({ text }) => text);
  if (told.length === 0) return undefined;
  return (
    <details class="meanings">
      <summary>What each does</summary>
      <ul>
        {told.map(({ name, text }) => (
          <li>
            <b>{inWords(name)}.</b> {text}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Up to `max` names, in any letter case. One that is chosen is shown even if it is no option. */
export function Toggles({ label, value, options, max, onChange }: TogglesProps): JSX.Element {
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const strays = value.filter((name) => !options.some((option) => isSame(option.name, name)));
  return (
    <fieldset class="toggles">
      <legend>{label}</legend>
      {[...options.map(({ name }) => name), ...strays].map((name) => (
        <Toggle
          key={name}
          label={inWords(name)}
          value={value.some((chosen) => isSame(chosen, name))}
          onChange={(isOn) =>
            onChange(isOn ? [...value, name].slice(0, max) : value.filter((chosen) => !isSame(chosen, name)))
          }
        />
      ))}
      <Meanings options={options} />
    </fieldset>
  );
}

/** The second click of a double click would fall on whatever took the place of the thing removed. */
export const isRepeat = ({ detail }: MouseEvent): boolean => detail > 1;

export function RemoveButton({
  what,
  sign = "×",
  onClick,
}: {
  what: string;
  sign?: string;
  onClick(): void;
}): JSX.Element {
  const remove = (button: HTMLElement): void => {
    // The button is about to go, and a keyboard must not lose its place with it.
    button.closest<HTMLElement>(".panel")?.focus({ preventScroll: true });
    onClick();
  };
  return (
    <button
      type="button"
      class="icon"
      aria-label={`Remove ${what}`}
      onClick={(event) => isRepeat(event) || remove(event.currentTarget)}
    >
      {sign}
    </button>
  );
}
