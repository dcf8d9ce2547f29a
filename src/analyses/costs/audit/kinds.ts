import type { KindList } from "../../../engine/kind.ts";

export const auditKinds: KindList = {};
