import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../src/node/serve.ts";
import { startApp } from "../support/browser.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const SITE = new Map([
  ["index.html", Buffer.from("home")],
  ["page.js", Buffer.from("script")],
]);

async function served(ports = [0]) {
  const serving = await serve(SITE, ports);
  onTestFinished(() => void serving.server.close());
  return serving;
}

/** Unlike `fetch`, this sends the path and the Host header exactly as given. */
function ask(port, path, options = {}) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, agent: false, ...options }, async (response) =>
      resolve({ status: response.statusCode, type: response.headers["content-type"], body: await text(response) }),
    )
      .on("error", reject)
      .end();
  });
}

test("it listens on the loopback address alone, and gives each file its type", async () => {
  const { server, port } = await served();
  expect(server.address().address).toBe("127.0.0.1");
  expect(await ask(port, "/?from=a-link")).toEqual({ status: 200, type: "text/html; charset=utf-8", body: "home" });
  expect(await ask(port, "/page.js")).toEqual({ status: 200, type: "text/javascript; charset=utf-8", body: "script" });
});

test.each(["/../package.json", "/%2e%2e/cli.js", "/..\\cli.js", "//page.js", "/%", "/page.js/"])(
  "%s is no file of the site",
  async (path) => {
    expect((await ask((await served()).port, path)).status).toBe(404);
  },
);

test("only this computer's own names are answered, and only to read", async () => {
  const { port } = await served();
  const statusFor = async (host) => (await ask(port, "/", { headers: { host } })).status;
  expect(await statusFor(`localhost:${port}`)).toBe(200);
  expect(await statusFor(`games.example:${port}`)).toBe(403);
  expect(await statusFor("localhost.games.example")).toBe(403);
  expect((await ask(port, "/", { method: "POST" })).status).toBe(405);
});

test("a taken port gives way to the next choice, and is refused if it was asked for", async () => {
  const { port } = await served();
  expect((await served([port, 0])).port).not.toBe(port);
  expectRefusal(oddsmith(["app", "--port", String(port)]), /--port: Port \d+ cannot be opened: another program/);
});

test.each(["70000", "http", "1.5"])("--port %s is refused", (port) => {
  expectRefusal(oddsmith(["app", "--port", port]), /^--port: /);
});

test("the command prints its address, serves the workbench, and stops at Ctrl-C", async () => {
  const { address, stop } = await startApp();
  onTestFinished(stop);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(new URL(address).port, "/")).body).toContain("<title>oddsmith workbench</title>");
});

test("--out writes the site, over an earlier one but not over someone else's page", () => {
  const folder = folderWith({ "mine/index.html": "my page" });
  for (const _ of ["first", "again"]) expect(oddsmith(["app", "--out", "site"], folder).status).toBe(0);
  expect(readdirSync(join(folder, "site"))).toEqual(readdirSync("dist/app"));
  expectRefusal(oddsmith(["app", "--out", "mine"], folder), /not the workbench's/);
  expect(readFileSync(join(folder, "mine/index.html"), "utf8")).toBe("my page");
});
