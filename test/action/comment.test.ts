import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { BOT, mockGitHub } from "../support/github.ts";

const MARKER = "<!-- oddsmith:balance-report -->";
const PERSON = { login: "reviewer", type: "User" };
const from = (repository) => ({ pull_request: { number: 7, head: { repo: { full_name: repository } } } });

/** Runs the step, which must succeed whatever happens, and gives its log. */
async function comment({ url }, { report = "# Verdict\n\nBody\n", event = from("owner/game"), ...env } = {}) {
  const folder = folderWith({ "report.md": report, "event.json": JSON.stringify(event) });
  const { stdout } = await promisify(execFile)(process.execPath, ["action/comment.mjs"], {
    env: {
      GITHUB_API_URL: url,
      GITHUB_REPOSITORY: "owner/game",
      GITHUB_EVENT_PATH: join(folder, "event.json"),
      REPORT_FOLDER: folder,
      INPUT_NAME: "balance-report",
      INPUT_TOKEN: "test-token",
      ...env,
    },
  });
  return stdout;
}

/** Answers the first request of a method with an error. */
function once(method, fault) {
  const faults = [fault];
  return (asked) => (asked === method ? faults.pop() : undefined);
}

describe("the comment", () => {
  test("is made once and then kept up to date", async () => {
    const github = await mockGitHub();
    await comment(github);
    await comment(github, { report: "# New verdict\n\nBody\n", ARTIFACT_URL: `${github.url}/charts` });
    expect(github.comments.map(({ body }) => body)).toEqual([
      `${MARKER}\n# New verdict\n\n[Download the charts](${github.url}/charts)\n\nBody\n`,
    ]);
  });

  test("is found on a later page, past a person's copy of it and another report's comment", async () => {
    const chatter = Array.from({ length: 230 }, (_, id) => ({
      id,
      user: PERSON,
      body: id === 3 ? `${MARKER}\nCopy` : "Nice",
    }));
    const bots = ["<!-- oddsmith:other -->\nOther", `${MARKER}\nOld`].map((body, i) => ({
      id: 500 + i,
      user: BOT,
      body,
    }));
    const github = await mockGitHub({ comments: [...chatter, ...bots] });
    await comment(github);
    expect(github.comments).toHaveLength(232);
    expect(github.comments.filter(({ body }) => body.includes("Verdict")).map(({ id }) => id)).toEqual([501]);
  });

  test("is kept up to date under a person's token too", async () => {
    const github = await mockGitHub({ user: PERSON, comments: [{ id: 1, user: PERSON, body: `${MARKER}\nOld` }] });
    await comment(github);
    expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining("Verdict") }]);
  });

  test("is made again if it was deleted meanwhile", async () => {
    const comments = [{ id: 1, user: BOT, body: `${MARKER}\nOld` }];
    await comment(await mockGitHub({ comments, interfere: (method) => void (method === "PATCH" && comments.pop()) }));
    expect(comments).toMatchObject([{ id: 9000 }]);
  });

  test("is not made twice when a request succeeds but its answer is an error", async () => {
    const github = await mockGitHub({
      interfere: once("POST", { status: 502, isDone: true, headers: { "retry-after": "0" } }),
    });
    expect(await comment(github)).toBe("");
    expect(github.comments).toHaveLength(1);
  });

  test("waits out a rate limit for as long as it is told to", async () => {
    const limit = { status: 403, message: "You have exceeded a secondary rate limit", headers: { "retry-after": "1" } };
    const github = await mockGitHub({ interfere: once("GET", limit) });
    await comment(github);
    expect(github.requests[1].at - github.requests[0].at).toBeGreaterThan(990);
    expect(github.comments).toHaveLength(1);
  });
});

describe("the step succeeds without a comment", () => {
  const readOnly = (method) =>
    method === "GET" ? undefined : { status: 403, message: "Resource not accessible by integration" };

  test("on a pull request from a fork, saying where the report is", async () => {
    const log = await comment(await mockGitHub({ interfere: readOnly }), { event: from("stranger/game") });
    expect(log).toMatch(/^::notice::.*fork.*job summary/);
  });

  test("without the permission, saying which", async () => {
    expect(await comment(await mockGitHub({ interfere: readOnly }))).toMatch(/^::warning::.*pull-requests: write/);
  });

  const inAnHour = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
  test.each([
    ["a rate limit that lasts an hour", { status: 403, headers: inAnHour }, 1],
    ["a bad token", { status: 401 }, 1],
    ["an outage", { status: 503, headers: { "retry-after": "0" } }, 3],
  ])("after %s", async (_, fault, requests) => {
    const github = await mockGitHub({ interfere: () => fault });
    expect(await comment(github)).toMatch(new RegExp(`^::warning::.*answered ${fault.status}`));
    expect(github.requests).toHaveLength(requests);
  });

  test("on a push", async () => {
    const github = await mockGitHub();
    await comment(github, { event: { ref: "refs/heads/main" } });
    expect(github.requests).toEqual([]);
  });
});
