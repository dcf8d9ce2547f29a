import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/index.ts";

test("a misspelt option is named, and the run goes on", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { rows } = await run({ kind: "check" }, { trails: 100, seed: 2, threads: 1 });
  expect(rows).toHaveLength(1);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^"trails" is not an option.* Did you mean "trials"/)]]);
});
