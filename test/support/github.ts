import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const BOT = { login: "github-actions[bot]", type: "Bot" };

/**
 * The issue-comment endpoints of GitHub's REST API, for pull request 7 of owner/game, served on this machine.
 * `interfere(method)` may give `{ status, headers, message, isDone }` to answer with an error instead.
 */
export async function mockGitHub({ comments = [], user = BOT, interfere = () => undefined } = {}) {
  const requests = [];
  const answer = (method, url, body) => {
    const edited = comments.find(({ id }) => url.pathname === `/repos/owner/game/issues/comments/${id}`);
    if (url.pathname === "/user")
      return user === BOT ? [403, { message: "Resource not accessible by integration" }] : [200, user];
    if (body?.body.length > 65_536) return [422, { message: "Validation Failed" }];
    if (method === "PATCH" && edited) return [200, Object.assign(edited, body)];
    if (url.pathname !== "/repos/owner/game/issues/7/comments") return [404, { message: "Not Found" }];
    if (method === "POST") return [201, comments[comments.push({ id: 9000 + comments.length, user, ...body }) - 1]];
    const [size, page] = [
      Math.min(100, url.searchParams.get("per_page") ?? 30),
      Number(url.searchParams.get("page") ?? 1),
    ];
    const linkTo = (number, rel) => `<${url.origin}${url.pathname}?per_page=${size}&page=${number}>; rel="${rel}"`;
    const links = [page > 1 && linkTo(page - 1, "prev"), page * size < comments.length && linkTo(page + 1, "next")];
    return [200, comments.slice((page - 1) * size, page * size), { link: links.filter(Boolean).join(", ") }];
  };
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "GET" ? undefined : await json(request);
    requests.push({ method, at: performance.now() });
    const fault =
      headers.authorization === "Bearer test-token" ? interfere(method) : { status: 401, message: "Bad credentials" };
    const usual = (!fault || fault.isDone) && answer(method, new URL(request.url, `http://${headers.host}`), body);
    const [status, data, more] = fault ? [fault.status, { message: fault.message }, fault.headers] : usual;
    response.writeHead(status, { "content-type": "application/json", ...more }).end(JSON.stringify(data));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, comments, requests };
}
