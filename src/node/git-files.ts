// The files of a commit, read from git's objects under the paths that they would have in the checkout.

import { realpathSync } from "node:fs";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { InputError } from "../engine/errors.ts";
import { grouped } from "../engine/limits.ts";
import { type Files, SHIPPED } from "../read/files.ts";
import { diskFiles } from "./disk.ts";
import { git } from "./git.ts";

interface Entry {
  type: "file" | "link" | "folder" | "submodule";
  id: string;
  size: number;
}

const TYPES: Record<string, Entry["type"]> = { "120000": "link", "040000": "folder", "160000": "submodule" };
const MOST_LINKS = 40;

/** An absolute path with its links followed, if it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** A path as git writes it, from the root ("" is the root itself); undefined if it lies outside the checkout. */
export function pathInRepository(root: string, path: string): string | undefined {
  if (path.startsWith(SHIPPED)) return undefined;
  const inside = (absolute: string): string | undefined => {
    const steps = relative(root, absolute).split(sep);
    return steps[0] === ".." || isAbsolute(steps.join(sep)) ? undefined : steps.join("/");
  };
  return inside(resolve(path)) ?? inside(realPath(path));
}

async function entriesOf(root: string, commit: string): Promise<Map<string, Entry>> {
  const listing = (await git(["ls-tree", "-r", "-t", "-z", "--long", commit], root)).toString();
  const entries = new Map<string, Entry>([["", { type: "folder", id: commit, size: 0 }]]);
  for (const [, mode, id, size, path] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)) {
    entries.set(path, { type: TYPES[mode] ?? "file", id, size: Number(size) });
  }
  return entries;
}

/** Files outside the repository, and oddsmith's own, have no old version and are read as they are now. */
export class CommitFiles implements Files {
  /** The files and links that were read, from the root. */
  readonly used = new Set<string>();
  private readonly root: string;
  private readonly entries: Map<string, Entry>;
  private readonly blobs = new Map<string, Promise<Buffer>>();

  private constructor(root: string, entries: Map<string, Entry>) {
    this.root = root;
    this.entries = entries;
  }

  static async at(root: string, commit: string): Promise<CommitFiles> {
    return new CommitFiles(root, await entriesOf(root, commit));
  }

  async load(path: string, maxBytes: number): Promise<Uint8Array | undefined> {
    const found = await this.follow(path);
    if ("outside" in found) return diskFiles.load(found.outside, maxBytes);
    const entry = this.entries.get(found.inside);
    if (!entry) return undefined;
    const place = { file: path };
    if (entry.type !== "file") throw new InputError("It cannot be read: it is a folder, not a file.", { place });
    if (entry.size > maxBytes)
      throw new InputError(`The file is past the limit of ${grouped(maxBytes)} bytes.`, { place });
    this.used.add(found.inside);
    return this.blob(entry);
  }

  async list(folder: string): Promise<string[]> {
    const found = await this.follow(folder).catch(() => undefined);
    if (!found) return [];
    if ("outside" in found) return diskFiles.list(found.outside);
    if (this.entries.get(found.inside)?.type !== "folder") return [];
    const parent = found.inside || ".";
    return [...this.entries.keys()]
      .filter((path) => path && posix.dirname(path) === parent)
      .map((path) => posix.basename(path));
  }

  private blob({ id }: Entry): Promise<Buffer> {
    const blob = this.blobs.get(id) ?? git(["cat-file", "blob", id], this.root);
    this.blobs.set(id, blob);
    return blob;
  }

  /** Where a path leads through the commit's own symbolic links, which may differ from the checkout's. */
  private async follow(given: string, path = given, links = 0): Promise<{ inside: string } | { outside: string }> {
    const inside = pathInRepository(this.root, path);
    if (inside === undefined) return { outside: path };
    const steps = inside.split("/");
    const place = { file: given };
    for (let depth = 1; depth <= steps.length; depth++) {
      const here = steps.slice(0, depth).join("/");
      const entry = this.entries.get(here);
      if (entry?.type === "submodule") {
        throw new InputError("It lies in a git submodule, whose old files cannot be read. Compare saved Results.", {
          place,
        });
      }
      if (entry?.type !== "link") continue;
      if (links >= MOST_LINKS) throw new InputError("It is a symbolic link that leads back to itself.", { place });
      this.used.add(here);
      const target = (await this.blob(entry)).toString();
      return this.follow(given, resolve(this.root, posix.dirname(here), target, ...steps.slice(depth)), links + 1);
    }
    return { inside };
  }
}
