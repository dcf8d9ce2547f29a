import { Piscina } from "piscina";
import { expect, test } from "vitest";
import { inTurn, urgently } from "../../src/node/job-queue.ts";
import { folderWith } from "../support/cli.ts";

test("in a pool, urgent jobs go ahead of those that wait, and each sort keeps its order", async () => {
  const folder = folderWith({ "echo.mjs": "export default ({ name }) => name;" });
  const pool = new Piscina({ filename: `${folder}/echo.mjs`, maxThreads: 1, minThreads: 1, ...inTurn() });
  const order = [];
  const jobs = [
    urgently({ name: "A" }),
    { name: "b" },
    { name: "c" },
    urgently({ name: "D" }),
    urgently({ name: "E" }),
  ];
  await Promise.all(jobs.map(async (job) => order.push(await pool.run(job))));
  await pool.destroy();
  expect(order.join("")).toBe("ADEbc");
});
