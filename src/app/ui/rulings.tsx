import type { JSX } from "preact";
import type { RulingBook, Rulings } from "../../engine/rulings.ts";
import { inWords, Select } from "./fields.tsx";

interface Props<Book extends RulingBook> {
  book: Book;
  chosen: Rulings<Book>;
  onChange(chosen: Rulings<Book>): void;
}

/** A menu for each of a game's rulings, with what the present choice means. */
export function RulingMenus<Book extends RulingBook>({ book, chosen, onChange }: Props<Book>): JSX.Element {
  return (
    <div class="fields wide">
      {Object.entries(book).map(([name, meanings]) => (
        <Select<string>
          key={name}
          label={inWords(name)}
          value={chosen[name]}
          options={Object.keys(meanings)}
          hint={meanings[chosen[name]]}
          onChange={(choice) => onChange({ ...chosen, [name]: choice })}
        />
      ))}
    </div>
  );
}
