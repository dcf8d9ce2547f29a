import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectAccessible, visit } from "../../support/browser.ts";
import { folderWith, oddsmith } from "../../support/cli.ts";

const SCRIPT = "<script>console.error(1)</script>";

const REPORTS = {
  "a sweep with markup in its title": ["run", "scenarios/rpg/stance.yaml", "--set", `title=${SCRIPT}`],
  "several reports in one file": ["run", "scenarios/thrum/sid.yaml", "scenarios/thrum/boons.yaml"],
  "the tier grid": ["lethality", "--trials", "200"],
  "a roster's costs": ["cost", "scenarios/skirmish/roster.yaml"],
};

export function reportTests() {
  test.each(Object.keys(REPORTS))("%s is one accessible file, with its chart and no script", async (name) => {
    const file = join(folderWith(), "report.html");
    expect(oddsmith([...REPORTS[name], "--out", file]).status).toBe(0);
    const page = await visit(pathToFileURL(file).href);
    expect(await page.locator("figure svg").first().isVisible()).toBe(true);
    expect(await page.locator("script, [src], link[href]:not([href^='data:'])").count()).toBe(0);
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
  });

  test("on paper, a wide table keeps its last column and a folded one is shown", async () => {
    const file = join(folderWith(), "report.html");
    const scenarios = ["scenarios/lethality/bestiary.yaml", "scenarios/skirmish/battle.yaml"];
    oddsmith(["run", ...scenarios, "--trials", "200", "--out", file]);
    const page = await visit(pathToFileURL(file).href);
    // A4 within margins of a centimetre.
    await page.setViewportSize({ width: 718, height: 1000 });
    await page.emulateMedia({ media: "print" });
    const { x, width } = await page.getByRole("columnheader", { name: "Verdict" }).first().boundingBox();
    expect(x + width).toBeLessThanOrEqual(718);
    expect(
      await page
        .locator("details table")
        .first()
        .evaluate((table) => table.checkVisibility()),
    ).toBe(true);
  });
}
