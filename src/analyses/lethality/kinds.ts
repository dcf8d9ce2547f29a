import type { KindList } from "../../engine/kind.ts";

export const lethalityKinds: KindList = {};
