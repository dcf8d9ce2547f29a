import * as z from "zod";

/** Saved at every keystroke, and a browser stores about five million. */
export const MOST_SCENARIO_LETTERS = 1_000_000;

export const scenarioWorkSchema = z.strictObject({ file: z.string(), text: z.string() });

export const FIRST_SCENARIO: z.output<typeof scenarioWorkSchema> = {
  file: "my-scenario.yaml",
  text: `# Change anything, and the report follows.
kind: fight
title: How many goblins are too many?
heroes: { name: Hero, count: 4, armor: 1 }
monsters: { name: Goblin, hp: 5, damage: 2 }
precision: 0.005
sweep:
  monsters.count: { from: 1, to: 8 }
  heroes.stance: [low, normal, high]
`,
};
