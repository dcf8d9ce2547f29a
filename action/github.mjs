// As much of GitHub's REST API as one comment needs, after "Best practices for using the REST API" in its docs.

import { setTimeout as sleep } from "node:timers/promises";

const ATTEMPTS = 3;
const REQUEST_SECONDS = 30;
/** A comment is not worth holding a runner for longer than this. */
const LONGEST_WAIT_SECONDS = 120;

export class ApiError extends Error {
  /** `status` is 0 if there was no answer. `waitSeconds` is undefined if trying again cannot help. */
  constructor(message, status, waitSeconds) {
    super(message);
    this.status = status;
    this.waitSeconds = waitSeconds;
  }
}

function secondsToWait({ status, headers }, message) {
  if (status >= 500) return Number(headers.get("retry-after") ?? 1);
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after"));
  if (headers.get("x-ratelimit-remaining") === "0") {
    return Math.max(0, Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000);
  }
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

export class Api {
  constructor(root, token) {
    this.root = root;
    this.token = token;
  }

  /** `path` is from the API's root. The answer's `next` is the path of the following page, if there is one. */
  async request(method, path, body) {
    const response = await fetch(this.root + path, {
      method,
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${this.token}`,
        "content-type": "application/json",
        "user-agent": "oddsmith",
        "x-github-api-version": "2022-11-28",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_SECONDS * 1000),
    }).catch((error) => {
      throw new ApiError(`GitHub did not answer: ${error.cause?.message ?? error.message}`, 0, 1);
    });
    const data = await response.json().catch(() => undefined);
    if (!response.ok) {
      const message = data?.message ?? response.statusText;
      throw new ApiError(
        `GitHub answered ${response.status}: ${message}`,
        response.status,
        secondsToWait(response, message),
      );
    }
    const next = response.headers.get("link")?.match(/<([^>]+)>;\s*rel="next"/)?.[1];
    // The token goes with every request, so a link is followed only within the API.
    if (next && !next.startsWith(`${this.root}/`))
      throw new ApiError("The next page lies outside the API.", response.status);
    return { data, next: next?.slice(this.root.length) };
  }

  /** The items of a list, page after page. */
  async *items(path) {
    for (let page = `${path}?per_page=100`; page; ) {
      const { data, next } = await this.request("GET", page);
      yield* data;
      page = next;
    }
  }
}

/** Does `work`, and again after a rate limit or an outage, waiting as GitHub asks and longer each time. */
export async function withRetries(work) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const seconds = error.waitSeconds * 2 ** (attempt - 1);
      if (attempt === ATTEMPTS || !(seconds <= LONGEST_WAIT_SECONDS)) throw error;
      await sleep(seconds * 1000);
    }
  }
}
