// The order in which waiting jobs go to a worker.

import type { TaskQueue } from "piscina";

type Waiting = Parameters<TaskQueue["push"]>[0];

/** The key under which piscina passes a task's options to its queue. */
const OPTIONS = Symbol.for("Piscina.queueOptions");

/** Urgent tasks go ahead of all others, and are otherwise in turn. */
export const urgently = <Task extends object>(task: Task): Task => ({ ...task, [OPTIONS]: {} });

function jobQueue(): TaskQueue {
  const waiting: Waiting[] = [];
  return {
    get size() {
      return waiting.length;
    },
    push: (task) => void waiting.push(task),
    unshift: (task) => void waiting.unshift(task),
    shift() {
      const urgent = waiting.findIndex((task) => Reflect.get(task, OPTIONS));
      return waiting.splice(Math.max(0, urgent), 1)[0] ?? null;
    },
    remove(task) {
      if (waiting.includes(task)) waiting.splice(waiting.indexOf(task), 1);
    },
  };
}

/** Options for a pool. Without the second, a job that finds no free worker goes to the back of the queue. */
export function inTurn(): { taskQueue: TaskQueue; stricterFIFO: true } {
  return { taskQueue: jobQueue(), stricterFIFO: true };
}
