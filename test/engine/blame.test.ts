import { expect, test } from "vitest";
import { outputOf } from "../../scripts/programs.ts";
import { inTrial } from "../../src/engine/blame.ts";

test("the command that repeats a trial gives a shell each flag as one word", () => {
  const flags = ["--set", "rulings.ties=dealer's $choice"];
  const [, command] = inTrial(7, 1, { flags }).match(/use: (.*)\)$/);
  const words = outputOf("sh", ["-c", `printf '%s\\n' ${command}`]);
  expect(words.trimEnd().split("\n")).toEqual(["replay", "--trial", "7", "--seed", "1", ...flags]);
});
