import { type Field, inWords } from "./fields.tsx";

/** Gives a control its label, one key of `whole` as its value, and the way to change that key. */
export function bindings<Whole>(
  whole: Whole,
  onChange: (changed: Whole) => void,
): <Key extends keyof Whole & string>(key: Key, label?: string) => Field<Whole[Key]> {
  return (key, label = inWords(key)) => ({
    label,
    value: whole[key],
    onChange: (value) => onChange({ ...whole, [key]: value }),
  });
}
