import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import { whole } from "../../engine/fields.ts";
import { validate } from "../../engine/validate.ts";
import { packagePath } from "../../node/package-root.ts";
import { type Site, serve } from "../../node/serve.ts";
import { writeFiles } from "../../node/write-files.ts";
import { say } from "../emit.ts";
import { withExamples } from "../flags.ts";

/** A browser keeps saved work by address, so the port stays the same from one day to the next where it can. */
const USUAL_PORT = 6336;

function builtSite(): Site {
  const folder = packagePath("dist/app");
  if (!existsSync(folder)) throw new InputError("The workbench has not been built. Run npm run build.");
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

function writeSite(site: Site, folder: string): void {
  const index = join(folder, "index.html");
  if (existsSync(index) && !readFileSync(index, "utf8").includes('name="generator" content="oddsmith"'))
    throw new InputError("This page is not the workbench's, and would be lost. Give another folder.", {
      place: { file: index },
    });
  writeFiles(new Map([...site].map(([name, bytes]) => [join(folder, name), bytes])));
  say(`Wrote the workbench to ${folder}. Publish that folder on GitHub Pages or any static host.`);
}

async function serveSite(site: Site, asked: string | undefined): Promise<void> {
  const ports = asked === undefined ? [USUAL_PORT, 0] : [validate(whole(0, 65_535), asked, ["--port"])];
  const { port, address } = await serve(site, ports);
  if (asked === undefined && port !== USUAL_PORT)
    say(`Port ${USUAL_PORT} is taken, so this is another. Work saved at the usual address stays there.`);
  process.stdout.write(`${address}\n`);
  say("Open that address in a browser. Ctrl-C stops the workbench.");
}

export function define(command: Command): void {
  command
    .option("-p, --port <n>", `the port on 127.0.0.1; 0 for any free one (default: ${USUAL_PORT} if it is free)`)
    .addOption(new Option("-o, --out <folder>", "write the workbench as a static site instead").conflicts("port"))
    .addHelpText("after", "\nWith no options it serves the workbench to this computer until Ctrl-C.");
  withExamples(command, ["oddsmith app --out site"]).action(({ port, out }: { port?: string; out?: string }) =>
    out === undefined ? serveSite(builtSite(), port) : writeSite(builtSite(), out),
  );
}
