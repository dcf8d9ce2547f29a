// Keeps one comment on the pull request up to date. It never fails the job: the summary has the same report.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Api, withRetries } from "./github.mjs";
import { annotate, input } from "./runner.mjs";

const { ARTIFACT_URL, GITHUB_API_URL, GITHUB_EVENT_PATH, GITHUB_REPOSITORY, REPORT_FOLDER } = process.env;
const MARKER = `<!-- oddsmith:${encodeURIComponent(input("name"))} -->`;
const ISSUES = `/repos/${GITHUB_REPOSITORY}/issues`;

/** The report, with a link to its charts under the verdict. */
function commentBody() {
  const [verdict, ...rest] = readFileSync(join(REPORT_FOLDER, "report.md"), "utf8").split("\n\n");
  const link = ARTIFACT_URL ? [`[Download the charts](${ARTIFACT_URL})`] : [];
  return [`${MARKER}\n${verdict}`, ...link, ...rest].join("\n\n");
}

/** Whose token this is, if a person's. A workflow's token is refused here, and comments as a bot. */
async function ownLogin(api) {
  try {
    return (await api.request("GET", "/user")).data.login;
  } catch (error) {
    if (error.waitSeconds === undefined) return undefined;
    throw error;
  }
}

/** Our earlier comment. One that a person pasted the report into is not ours to edit. */
async function findComment(api, number) {
  for await (const comment of api.items(`${ISSUES}/${number}/comments`)) {
    if (!comment.body?.startsWith(MARKER)) continue;
    if (comment.user?.type === "Bot" || (comment.user && comment.user.login === (await ownLogin(api)))) return comment;
  }
  return undefined;
}

/** Each attempt looks for the comment afresh, as a request that seemed to fail may have made it. */
async function keepComment(api, number, body) {
  const earlier = await findComment(api, number);
  if (earlier?.body === body) return;
  try {
    if (earlier) return await api.request("PATCH", `${ISSUES}/comments/${earlier.id}`, { body });
  } catch (error) {
    const wasDeleted = error.status === 404;
    if (!wasDeleted) throw error;
  }
  await api.request("POST", `${ISSUES}/${number}/comments`, { body });
}

const pullRequest = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")).pull_request;
try {
  const api = new Api(GITHUB_API_URL, input("token"));
  if (pullRequest) await withRetries(() => keepComment(api, pullRequest.number, commentBody()));
  else console.log("This run is not for a pull request, so there is nothing to comment on.");
} catch (error) {
  const isForbidden = (error.status === 403 || error.status === 404) && error.waitSeconds === undefined;
  if (isForbidden && pullRequest.head?.repo?.full_name !== GITHUB_REPOSITORY) {
    annotate("notice", "A pull request from a fork cannot be commented on. The balance report is in the job summary.");
  } else {
    const hint = isForbidden ? ' Give the job the permission "pull-requests: write".' : "";
    annotate("warning", `No comment was made; the balance report is in the job summary. ${error.message}.${hint}`);
  }
}
