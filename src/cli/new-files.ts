// The files that a command saves beside its report.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../engine/errors.ts";
import { checkWritable } from "../node/write-files.ts";

const KINDS = {
  save: { extension: /\.(ya?ml|json)$/i, advice: "Name a YAML or JSON file, such as mine.yaml." },
  keep: { extension: /\.json$/i, advice: "Name a JSON file, such as battles.json." },
};

/** Refuses a file that is misnamed, is also another output, or is there already. Call it before a run, and after. */
export function checkNewFiles(
  files: Partial<Record<keyof typeof KINDS, string>>,
  { out, force }: { out?: string; force?: boolean },
): void {
  const outputs = Object.entries({ ...files, out }).flatMap(([flag, file]) =>
    file === undefined ? [] : { flag, file },
  );
  for (const { flag, file } of outputs.filter((each) => each.flag in KINDS)) {
    const [place, { extension, advice }] = [{ file }, KINDS[flag as keyof typeof KINDS]];
    if (!extension.test(file)) throw new InputError(advice, { place });
    const twin = outputs.find((other) => other.flag !== flag && resolve(other.file) === resolve(file));
    if (twin) throw new InputError(`--${flag} and --${twin.flag} name the same file.`, { place });
    checkWritable(file);
    if (!force && existsSync(file))
      throw new InputError(
        "The file already exists, and is never overwritten unasked. Save under a new name, or add --force.",
        { place },
      );
  }
}
