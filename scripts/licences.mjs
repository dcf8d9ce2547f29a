import { readdirSync, readFileSync } from "node:fs";

/** The licence of every package that has code among a bundle's input files. Packages with the same text share it. */
export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const holders = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
    const text = files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n\n");
    holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const notices = [...holders].map(([text, packages]) => `${packages.join("\n")}\n\n${text}`);
  return `The build includes code from these packages.\n\n${notices.join(`\n${"-".repeat(80)}\n\n`)}`;
}
