// Left to itself, `thrum-next` picks enemies to suit the build, so two of its Results need not have the same.

import type { DiffAddon } from "../../analyses/diff/addon.ts";
import type { Result } from "../../engine/result.ts";
import type { NextDetails } from "./analyses/next.ts";

const enemiesOf = ({ details }: Result): string =>
  String((details as Partial<NextDetails>).enemies?.map(({ metric }) => metric).sort());

const setAside = <T>({ bout, ...rest }: Record<string, T>): Record<string, T> =>
  bout ? { ...rest, "bout (against the old enemies)": bout } : rest;

/** A mean over other enemies is not compared. */
export const enemiesAddon: DiffAddon = {
  align(before, after) {
    if (after.kind !== "thrum-next" || enemiesOf(before) === enemiesOf(after)) return before;
    const rows = before.rows.map((row) => ({ ...row, metrics: setAside(row.metrics) }));
    return { ...before, metrics: setAside(before.metrics), rows };
  },
};
