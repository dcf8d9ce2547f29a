// The abilities that a GM has defined, from dropped files and from the party's, as one list for a scenario.

import { attempt } from "../../../engine/errors.ts";
import { isKeyed } from "../../../engine/paths.ts";
import { findAbility } from "../../../games/rpg/ability.ts";
import { abilitiesIn } from "../../../games/rpg/read/abilities.ts";
import { parseJson } from "../../../read/json.ts";
import { decodeText } from "../../../read/text.ts";
import { parseYaml } from "../../../read/yaml.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { fromBase64 } from "../../work/base64.ts";
import type { Bytes } from "../../work/files.ts";

const parsed = new WeakMap<Bytes, unknown>();

/** A small YAML or JSON file's value, at once, as a download needs it. Undefined if it is neither. */
export function valueIn({ name, content }: Doc<Bytes>): unknown {
  const parse = /\.jsonc?$/i.test(name) ? parseJson : parseYaml;
  if (!parsed.has(content))
    parsed.set(
      content,
      attempt(() => parse(decodeText(fromBase64(content.bytes), name), name)),
    );
  return parsed.get(content);
}

interface Entry {
  name: string;
  aliases: string[];
  definition: unknown;
  source: string;
}

function entriesOf(definitions: readonly unknown[], source: string): Entry[] {
  return definitions.map((definition) => {
    const { name = "", aliases = [] } = isKeyed(definition) ? definition : {};
    return { name: String(name), aliases: [aliases].flat().map(String), definition, source };
  });
}

/** One that cannot be read here is left to the scenario's reader, by its name. */
const entriesIn = (file: Doc<Bytes>): Entry[] =>
  entriesOf(attempt(() => abilitiesIn(valueIn(file) ?? file.name)) ?? [file.name], file.name);

export interface OwnAbilities {
  definitions: unknown[];
  /** A sentence for each that gave way to another of its name. */
  remarks: string[];
  /** Undefined if it is played as shipped. */
  definitionOf(name: string): unknown;
}

/** A later file's definition replaces an earlier one's, and any file's replaces the party's, as a scenario's does. */
export function ownAbilities(files: readonly Doc<Bytes>[], ofParty: readonly unknown[] = []): OwnAbilities {
  const played: Entry[] = [];
  const remarks: string[] = [];
  for (const entries of [...files.map(entriesIn).reverse(), entriesOf(ofParty, "the party")]) {
    const later = [...played];
    for (const entry of entries) {
      const other = entry.name ? findAbility(later, entry.name) : undefined;
      if (!other) played.push(entry);
      else if (!isEqual(other.definition, entry.definition))
        remarks.push(`"${entry.name}" is played as ${other.source} defines it, and not as ${entry.source} does.`);
    }
  }
  const definitionOf = (name: string): unknown => findAbility(played, name)?.definition;
  return { definitions: played.map(({ definition }) => definition), remarks, definitionOf };
}
