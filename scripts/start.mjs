// `npm start`: three reports, one for each of the main questions, in out/.

import { render, runAll, save } from "../dist/index.js";

const SHOWN = {
  lethality: "scenarios/lethality/tiers.yaml",
  stance: "scenarios/rpg/stance.yaml",
  formula: "scenarios/costs/fit.yaml",
};

console.error("Playing fights and battles…");
const results = await runAll(Object.values(SHOWN));
for (const [i, name] of Object.keys(SHOWN).entries()) {
  const result = { ...results[i], command: `oddsmith run ${results[i].source}` };
  const [path] = await save(result, `out/${name}.html`);
  const [title, answer] = (await render(result)).split("\n\n");
  console.log(`\n${title}\n${answer}\n→ ${path}`);
}
console.log("\nOpen them in a browser. For your own questions: npx oddsmith --help");
