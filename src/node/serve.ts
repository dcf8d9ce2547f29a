// Serves a fixed set of files to this computer alone. A request only ever names a key of that set, never the disk.

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { causeOf, codeOf } from "./disk.ts";

export type Site = ReadonlyMap<string, Uint8Array>;

const LOOPBACK = "127.0.0.1";
/** Any other name is a stranger's site, pointed at this computer (DNS rebinding). The port may be a forwarded one. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
};

function respond(site: Site, { method, headers, url = "/" }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: string | Uint8Array, type = "text/plain"): void => {
    response.writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      Allow: "GET, HEAD",
    });
    response.end(body);
  };
  const name = url
    .split("?")[0]
    .slice(1)
    .replace(/(^|\/)$/, "$1index.html");
  const file = site.get(name);
  if (!OWN_HOST.test(headers.host ?? "")) send(403, "The workbench answers only at 127.0.0.1 and localhost.\n");
  else if (method !== "GET" && method !== "HEAD") send(405, "The workbench only hands out files.\n");
  else if (file) send(200, file, CONTENT_TYPES[extname(name)]);
  else send(404, "There is no such file in the workbench.\n");
}

/** Listens on the first of `ports` that is free; 0 stands for any. */
export async function serve(
  site: Site,
  ports: readonly number[],
): Promise<{ server: Server; port: number; address: string }> {
  const server = createServer((request, response) => respond(site, request, response));
  try {
    await once(server.listen(ports[0], LOOPBACK), "listening");
  } catch (error) {
    if (ports.length > 1) return serve(site, ports.slice(1));
    const cause = codeOf(error) === "EADDRINUSE" ? "another program is using it" : causeOf(error);
    throw new InputError(`Port ${ports[0]} cannot be opened: ${cause}. Give another, or 0 for any free one.`, {
      path: ["--port"],
    });
  }
  const { port } = server.address() as AddressInfo;
  return { server, port, address: `http://${LOOPBACK}:${port}/` };
}
