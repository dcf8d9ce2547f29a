import { useMemo } from "preact/hooks";
import type { Answer, Question } from "../workers/answerer.ts";
import type { Call } from "../workers/expose-services.ts";
import { answerer } from "../workers/page-workers.ts";
import { type Latest, useLatest } from "./use-latest.ts";

export const ask = (question: Question, call: Call<Answer>): Promise<Answer> => answerer.call("answer", question, call);

/** The answer to a question, rough at first. It is asked again only when what it says has changed. */
export function useAnswer(question: Question | undefined): Latest<Answer> {
  const steady = useMemo(() => question, [JSON.stringify(question), ...[...(question?.own ?? [])].flat()]);
  return useLatest(ask, steady);
}
