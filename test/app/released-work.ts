import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

export const RELEASED_LINKS = readFileSync("test/app/fixtures/links.txt", "utf8").trim().split("\n");

/** What each tab of the first release began with, unpacked here from its links. */
export const RELEASED = Object.fromEntries(
  RELEASED_LINKS.map((link) => {
    const [tab, , packed] = link.slice(1).split("/");
    return [tab, JSON.parse(inflateSync(Buffer.from(packed, "base64url")).toString()).work];
  }),
);

export const releasedLink = (tab, work, padding = "") =>
  `#${tab}/1/${deflateSync(JSON.stringify({ work, files: [] }) + padding).toString("base64url")}`;

/** All that the first release stored in a browser after some work on each tab, and its address at the end. */
export const RELEASED_STORAGE = JSON.parse(readFileSync("test/frozen/workbench-1/storage.json", "utf8"));
